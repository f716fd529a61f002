#pragma once

#include "engine/play/turn/scene.h"

/// Rolling up the hero of a new game.
namespace yendor {

/// That hero, or the pack's first if it has no such one. The pack must have a hero.
inline const Hero& roleOf(const Pack& pack, HeroId hero) {
    return pack.heroes.contains(hero) ? pack.heroes[hero] : pack.heroes.row(0);
}

/// Rolls up the scene's hero, who must be blank, with the starting kit. An unset race is the pack's first.
/// A `level` other than 0 replaces the hero's own, and brings that level's experience and hit points.
void makeHero(Scene& scene, const Hero& role, int level, RaceId race = {});
/// The same for a game that begins on a drawn level, whose hero, figures and kit count wherever they are set.
void makeHero(Scene& scene, const LevelPlan& plan, HeroId hero, int level, RaceId race = {});

} // namespace yendor
