#pragma once

#include "engine/play/turn/scene.h"

/// Working through the agenda: the deliveries and effects that are waiting.
namespace yendor {

/// Works through the agenda until it is empty, a question is open, or the game is over.
void runTasks(Scene& scene);

/// The item that is being used has shown what it is.
void giveAway(Scene& scene, const Cause& use);

/// Does any work that is waiting. False if play must stop: for a question, or because the game is over.
inline bool settle(Scene& scene) {
    if (scene.hasWork())
        runTasks(scene);
    return !scene.state.question && scene.playing();
}

} // namespace yendor
