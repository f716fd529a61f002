#include "engine/play/spectacles.h"

#include "engine/play/illusion.h"

namespace yendor {
namespace {

constexpr std::size_t mostKept = 64;
constexpr int longestShot = 5;

/// Whether a trap's harm can fly wide.
bool shoots(const Power& power) {
    const auto canMiss = [](const Effect& effect) {
        return effect.word == EffectWord::Aim ||
               (effect.word == EffectWord::Damage && effect.guard.save && !effect.element);
    };
    return power.delivery == Delivery::Missile || std::ranges::any_of(power.effects, canMiss);
}

Color colorOf(const Scene& scene, const Cause& cause) {
    if (cause.trap)
        return scene.pack.traps[cause.trap].color;
    if (cause.itemKind)
        return scene.pack.classOf(cause.itemKind).color;
    const Creature* const user = scene.state.level->monsterAt(cause.origin);
    return user != nullptr && scene.perceived(*user)
               ? asItSeems(scene.state, scene.pack.monsters, user->kind, user->id.value).color
               : Color{};
}

/// A blow is shown where its victim now stands, if the hero can still tell.
Point placeOf(const Game& game, const Who& victim) {
    const GameState& state = game.state();
    if (victim.hero)
        return state.hero.at;
    const Creature* const monster = state.level->monsterWith(victim.id);
    return monster != nullptr && heroPerceives(game.pack(), state, *monster) ? monster->at : victim.at;
}

std::optional<Spectacle> spectacleOf(const Game& game, const Event& event) {
    using enum EventKind;
    constexpr WordSet<EventKind> harms{Hit, Hurt, Squeezed, Slammed, Maimed};
    const Who& victim = event.target;
    if (!victim.seen)
        return std::nullopt;
    if (event.kind == Killed) {
        const Monster& seems = asItSeems(game.state(), game.pack().monsters, victim.kind, victim.id.value);
        return Spectacle{SpectacleKind::Kill, {victim.at}, seems.glyph, seems.color};
    }
    if (!harms.has(event.kind))
        return std::nullopt;
    return Spectacle{victim.hero ? SpectacleKind::Wound : SpectacleKind::Blow, {placeOf(game, victim)}};
}

} // namespace

std::vector<Point> cellsAlong(Point from, Point to) {
    const int steps = stepsBetween(from, to);
    const auto part = [steps](int whole, int step) {
        return (2 * whole * step + (whole < 0 ? -steps : steps)) / (2 * steps);
    };
    std::vector<Point> cells{from};
    for (int step = 1; step <= steps; ++step)
        cells.push_back(from + Point{part(to.x - from.x, step), part(to.y - from.y, step)});
    return cells;
}

void showThrown(Scene& scene, const Item& missile, std::vector<Point> path) {
    const ItemClass& seems =
        asItSeems(scene.state, scene.pack.classes, scene.pack.classOf(missile.kind).id, missile.id.value);
    scene.show({SpectacleKind::Missile, std::move(path), seems.glyph, seems.color});
}

void showPower(Scene& scene, SpectacleKind kind, const Cause& cause, const Power& power,
               std::vector<Point> cells) {
    scene.show({.kind = kind,
                .cells = std::move(cells),
                .color = colorOf(scene, cause),
                .element = power.effects.empty() ? ElementId{} : power.effects.front().element});
}

bool isPlainToSee(const Scene& scene, const Cause& cause, const Power& power) {
    if (cause.itemKind && !scene.state.lore->knows(cause.itemKind))
        return false;
    return cause.user == scene.hero.id || (!power.effects.empty() && power.effects.front().element);
}

void showShot(Scene& scene, const Cause& cause, const Power& power, Point victim) {
    if (!shoots(power))
        return;
    const Sight sight(scene.pack, scene.state);
    Point farthest = victim;
    for (const Point step : straightSteps) {
        Point cell = victim;
        while (scene.terrain(cell).walkable && sight.sees(cell + step) &&
               stepsBetween(cell, victim) < longestShot)
            cell = cell + step;
        if (stepsBetween(cell, victim) > stepsBetween(farthest, victim))
            farthest = cell;
    }
    showPower(scene, SpectacleKind::Missile, cause, power, cellsAlong(farthest, victim));
}

void collectSpectacles(std::vector<Spectacle>& kept, const Game& after, const Outcome& outcome) {
    kept.insert(kept.end(), outcome.spectacles.begin(), outcome.spectacles.end());
    for (const Event& event : outcome.events) {
        std::optional<Spectacle> seen = spectacleOf(after, event);
        if (seen && std::ranges::count(kept, *seen) == 0)
            kept.push_back(std::move(*seen));
    }
    if (kept.size() > mostKept)
        kept.erase(kept.begin(), kept.end() - mostKept);
}

} // namespace yendor
