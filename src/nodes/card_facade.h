#pragma once

#include "nodes/tilt_motion.h"
#include "server/card_record.h"

namespace tiltcard {

constexpr binding::ValueRange camera_distance_range{0.05, 1000};

// The script API that TiltCard and TiltCard2D share. It validates arguments, writes the card's state, and
// forwards changes and notifications to the server.
class CardFacade {
public:
	explicit CardFacade(const binding::CanvasItem& node);
	CardFacade(const CardFacade&) = delete;
	CardFacade(CardFacade&&) = delete;
	CardFacade& operator=(const CardFacade&) = delete;
	CardFacade& operator=(CardFacade&&) = delete;
	virtual ~CardFacade();

	// ClassBuilder binds the members of this as properties.
	scene::CardState& get_state() { return card; }
	binding::Ref<binding::Texture2D> back_texture;
	binding::Ref<TiltMotionHandle> motion;

	// What the setters of those properties call.
	template <Dirty Flags> void invalidate() { invalidate_state(Flags); }
	void on_shadow_toggled();
	void on_input_setting_changed();
	void on_interactive_changed();
	void on_motion_changed();
	void on_back_texture_changed();

	// The methods that scripts call.
	vec2 get_current_tilt() const;
	bool is_face_up() const { return card.motion_state.is_face_up(); }
	void set_face_up(bool is_up);
	void flip();
	void flip_to(bool is_up);
	bool is_flipping() const { return card.motion_state.is_flipping(); }
	bool is_hovered() const { return card.interaction.is_hovered; }
	void punch(float strength, vec2 direction);
	vec2 face_to_local(vec2 point);
	vec2 local_to_face(vec2 point);
	bool hit_test(vec2 point);
	binding::Array get_finishes() const;
	void set_finishes(const binding::Array& array);
	float get_finish_amount(int index) const;
	void set_finish_amount(int index, float amount);
	int get_finish_seed() const { return finish_seed; }
	void set_finish_seed(int new_seed);

protected:
	// Reads the node into the state's textures and rectangle.
	virtual void read_content() = 0;
	// Queues a redraw, which calls read_content().
	virtual void on_texture_changed() = 0;

	void invalidate_state(Dirty flags);
	void activate();
	void set_card_rect(const Rect& rect);
	void fit_rect_to_children();
	void handle_notification(int what);
	bool is_card_property_shown(const binding::StringName& name) const;

	server::CardRecord card;

private:
	void handle_motion_notification(int what);
	void exit_canvas();

	float default_seed;
	int finish_seed = 0;
	bool is_being_freed = false;
	binding::Connection back_texture_connection;
};

// Marks `card` dirty, whether or not it is in the tree.
void invalidate_card(scene::CardState& card, Dirty flags);

} // namespace tiltcard
