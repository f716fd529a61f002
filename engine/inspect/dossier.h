#pragma once

#include "engine/play/hero_view.h"

/// A game at one moment, as things with named facts. Tables and comparisons all work through this.
namespace yendor {

enum class Knowledge : std::uint8_t { Hero, Everything };

struct Fact {
    std::string name;
    std::string text;
    bool minor = false;    ///< The engine's own bookkeeping.
    bool editable = false; ///< See `setFact`.
    bool dormant = false;  ///< It is at its default, and many games never use it. Lists can leave it out.

    bool operator==(const Fact&) const = default;
};

enum class Topic : std::uint8_t {
    Game,
    Hero,
    Monster,
    Item,
    Trap,
    Appearance,
    Species,
    Writing,
    Debt,
    KeptLevel,
    Shelf,
    Pursuer
};

/// Names one thing from turn to turn.
struct SubjectKey {
    Topic topic = Topic::Game;
    int id = 0;

    auto operator<=>(const SubjectKey&) const = default;
};

struct Subject {
    SubjectKey key;
    std::string name;
    char32_t glyph = 0;
    Color color = {};
    std::optional<Point> at = {};
    bool staysBehind = false; ///< It is part of the level, and does not follow the hero to the next.
    std::vector<Fact> facts = {};

    /// Null if it has none of that name.
    const Fact* fact(std::string_view factName) const;
    bool operator==(const Subject&) const = default;
};

struct Dossier {
    Knowledge knowledge = Knowledge::Hero;
    int depth = 0;
    std::vector<Subject> subjects;

    /// Null if it is not there.
    const Subject* find(SubjectKey key) const;
    bool operator==(const Dossier&) const = default;
};

Dossier dossierOf(const HeroView& view);
/// `Everything` has a fact for each member that world/description.h names.
Dossier dossierOf(const Game& game, Knowledge knowledge);
/// Everything, with what is on a kept level in place of what is on the hero's, which it is if none is kept at
/// that depth.
Dossier dossierAt(const Game& game, int depth);

/// The kept level at a depth, or else the hero's.
const Shared<Level>& levelAt(const GameState& state, int depth);

/// Of the kept levels and the hero's, from the top.
std::vector<int> depthsOf(const GameState& state);

} // namespace yendor
