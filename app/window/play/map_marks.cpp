#include "app/window/play/map_marks.h"

namespace yendor {

MapScene sceneWithGoal(const HeroView& view) {
    MapScene scene = sceneOf(view);
    std::vector<Sprite> flags;
    for (const Point place : view.goalPlaces()) {
        if (scene.cells.bounds().contains(place) && scene.cells[place].style != TerrainStyle::Feature)
            flags.push_back({place, goalGlyph, goalColor});
    }
    scene.sprites.insert(scene.sprites.begin(), flags.begin(), flags.end());
    return scene;
}

std::vector<Mark> goalMarks(const HeroView& view) {
    std::vector<Mark> marks;
    for (const Point place : view.goalPlaces())
        marks.push_back({place, true});
    return marks;
}

Direction bearing(Point from, Point to) {
    // An axis drops out when it is under 2/5 of the other, which is about tan(22.5 degrees).
    const Point offset = to - from;
    const int across = std::abs(offset.x);
    const int down = std::abs(offset.y);
    return directionOf({5 * across < 2 * down ? 0 : offset.x, 5 * down < 2 * across ? 0 : offset.y});
}

std::vector<Mark> aimMarks(const HeroView& view, const Prompt& prompt, std::optional<Point> pointer) {
    std::vector<Mark> marks;
    if (prompt.kind == PromptKind::Cell)
        marks.push_back({prompt.cursor, true});
    if (!prompt.aiming)
        return marks;
    const bool chosen = prompt.aimed != Direction::None;
    const Direction favoured =
        chosen ? prompt.aimed : bearing(view.position(), pointer.value_or(view.position()));
    for (const Direction direction : allDirections) {
        if (chosen && direction != favoured)
            continue;
        for (const Point cell : view.aimPath(direction))
            marks.push_back({cell, direction == favoured});
    }
    return marks;
}

} // namespace yendor
