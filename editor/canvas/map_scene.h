#pragma once

#include "engine/check/level_check.h"
#include "engine/draw/drawing.h"
#include "engine/play/hero_view.h"

namespace yendor {

inline constexpr Color plainStone{0x9A9080};
/// Marks a secret way, for whoever is shown everything.
inline constexpr Color secretInk{0xD9B8FF};

enum class MapLook : std::uint8_t { Drawn, Classic };

/// What the drawn look shows beyond a terrain's style.
enum class Relief : std::uint8_t {
    None,
    Water,
    Bedrock, ///< A wall that nobody built.
    Ore,     ///< The same, with treasure in it.
    Rubble,
    OpenDoor,
    BrokenDoor,
    HouseDoor,
    Sign, ///< A shop's door, which shows its glyph.
    Stairs,
};

/// Whether it is an expanse that takes no colour from the light, and has a shore.
constexpr bool isFluid(Texture texture) {
    return texture == Texture::Sky || texture == Texture::Lava || texture == Texture::Deeps ||
           texture == Texture::Ripples;
}

/// Whether it is of something that stands on the ground.
constexpr bool isOrnament(Texture texture) {
    return texture >= Texture::Reef;
}

/// A default cell is one that nothing is known of.
struct SceneCell {
    TerrainStyle style = TerrainStyle::Rock;
    bool lit = false; ///< In sight, as opposed to remembered.
    char32_t glyph = U' ';
    Color color;
    Relief relief = Relief::None;
    Direction current = Direction::None;
    Texture texture = Texture::Plain; ///< Crags and rubble are reliefs instead.
    std::uint8_t fading = 0;          ///< How much of it has been forgotten, out of 255.
    /// It does harm, or is not the plain door or stair that its glyph suggests. A mark says so, besides its
    /// colour.
    bool perilous = false;

    /// By its style alone.
    static SceneCell of(const Terrain& terrain, bool lit);
    /// With the relief that its part in the pack gives it.
    static SceneCell of(const Pack& pack, const Terrain& terrain, bool lit);
    bool isWater() const { return relief == Relief::Water; }
    bool isBedrock() const { return relief == Relief::Bedrock || relief == Relief::Ore; }
    bool operator==(const SceneCell&) const = default;
};

/// A glyph over the terrain.
struct Sprite {
    Point at;
    char32_t glyph = U' ';
    Color color;
    bool dim = false;
    int wounds = 0; ///< As Thing::wounds.
    Stance stance = Stance::Hostile;
    bool bulky = false; ///< The drawn look shows a rock in place of the glyph.

    bool operator==(const Sprite&) const = default;
};

/// All that a map canvas draws. It names no game, so an editor can build one from a plan or a save.
struct MapScene {
    Grid<SceneCell> cells;
    std::vector<Sprite> sprites; ///< Back to front.
    std::optional<Point> torch;  ///< Light falls off from here; without one it is even.
    bool daylight = false;       ///< It is even in any case, and what is out of sight is only in shade.
    std::optional<Color> ambience = {}; ///< The colour of the light, in place of a torch's.
    /// What a feature stands on if nothing beside it tells.
    SceneCell ground = {.style = TerrainStyle::Floor, .color = plainStone};
    bool gridded = false; ///< Cells that nothing is known of are marked out, so that one can be chosen.

    /// Gives it a realm's light and ground. An unset realm changes nothing.
    void setRealm(const Pack& pack, RealmId id);
};

/// The smallest block that holds `known` and everything that the scene draws.
Rect extended(Rect known, const MapScene& scene);

/// The level as the hero knows it.
MapScene sceneOf(const HeroView& view);
/// A drawn level with nothing hidden. Dark rooms are dim, and a secret way is marked on what it passes for.
/// Throws Error if the map is beyond the limit.
MapScene sceneOf(const Pack& pack, const LevelPlan& plan);
/// Makes a scene show a drawing in the same way, with any ground that `access` says is cut off in red. It
/// works in place, since it runs for each frame of a stroke. Returns a block that holds all that it changed.
Rect redraw(MapScene& scene, const Pack& pack, const Drawing& drawing, const Hero& hero,
            const Grid<Access>& access = {});

} // namespace yendor
