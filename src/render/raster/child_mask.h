#pragma once

#include "render/material/shader_library.h"

namespace tiltcard::render {

// Makes `clip_children` work on a canvas item that is drawn over transparent pixels, as in an atlas region.
class ChildMask {
public:
	// `mode` and `material` are what `item` would have outside a region.
	void apply(binding::Rid item, binding::CanvasItem::ClipChildrenMode mode, binding::Rid material,
	           ShaderLibrary& shaders);

private:
	binding::OwnedRid filler_item;
};

// A ChildMask on a node's own canvas item. The destructor restores the node's settings.
class NodeMask {
public:
	NodeMask(const binding::CanvasItem& node, ShaderLibrary& shaders);
	NodeMask(const NodeMask&) = delete;
	NodeMask(NodeMask&&) = delete;
	NodeMask& operator=(const NodeMask&) = delete;
	NodeMask& operator=(NodeMask&&) = delete;
	~NodeMask();

	void refresh();

private:
	binding::Weak<binding::CanvasItem> node;
	ShaderLibrary& shaders;
	ChildMask mask;
	binding::Connection material_connection;
};

// The faces of nested cards contain the same nodes, so they share one NodeMask for each.
class NodeMaskCache {
public:
	// Returns null if the engine does not mask the children of `node`.
	std::shared_ptr<NodeMask> get_mask(const binding::CanvasItem& node, ShaderLibrary& shaders);

private:
	std::map<std::uint64_t, std::weak_ptr<NodeMask>> masks;
};

} // namespace tiltcard::render
