#include "binding/library.h"
#include "nodes/tilt_card.h"
#include "nodes/tilt_card_2d.h"
#include "nodes/tilt_finish.h"
#include "nodes/tilt_layer.h"
#include "nodes/tilt_stage.h"
#include "server/card_server.h"

namespace tiltcard {

namespace {

void register_classes() {
	server::CardServer::define_settings();
	input::InputHook::bind();
	TiltMotion::bind();
	TiltFinish::bind();
	TiltCard::bind();
	TiltCard2D::bind();
	TiltLayer::bind();
	TiltStage::bind();
}

} // namespace

extern "C" TILTCARD_EXPORT binding::EntryResult tiltcard_init(binding::FunctionResolver resolve,
                                                              binding::LibraryPointer library,
                                                              binding::LibraryInitialization* initialization) {
	static constinit binding::LibraryCallbacks callbacks{register_classes, server::CardServer::destroy};
	return static_cast<binding::EntryResult>(binding::initialize_library(resolve, library, *initialization, callbacks));
}

} // namespace tiltcard
