// The columns of a pack's title page, terrain, traps and keys.
#include "engine/content/cells.h"
#include "engine/content/columns.h"

namespace yendor {

template <>
std::span<const Column> columnsOf<About>() {
    static constexpr auto columns = describe<About>(
        field<&About::id>("id").help("Lasts through renames and edits; scores are kept under it."),
        field<&About::title>("title").help("What the start page calls it."),
        field<&About::author>("author").help("Who made it."),
        field<&About::version>("version").help("The author's own version number."),
        field<&About::introduction>("introduction")
            .lines()
            .help("A few sentences for someone choosing a game."),
        field<&About::billing>("billing").help(
            "One line under its title on the start page. A built-in pack that has one comes first there."));
    return columns;
}

template <>
std::span<const Column> columnsOf<Terrain>() {
    static constexpr auto columns = describe<Terrain>(
        field<&Terrain::name>("name").help("What hovering calls it."),
        field<&Terrain::glyph>("glyph").help("Its character on the map."),
        field<&Terrain::symbol>("symbol").help("Its character in a drawn level. No two may share one."),
        field<&Terrain::color>("color").help("Its colour on the map."),
        field<&Terrain::style>("style").help("How the drawn look paints it."),
        field<&Terrain::space>("space").help(
            "Its part in rooms and passages. A room's floor is forgotten in the dark."),
        field<&Terrain::walkable>("walkable").help("Whether creatures and missiles can enter it."),
        field<&Terrain::holdsItems>("holds_items").help("Whether an item can lie on it."),
        field<&Terrain::stairs>("stairs").help("Whether it leads to other levels."),
        field<&Terrain::mapped>("mapped").detail().help("Whether magic mapping shows it."),
        field<&Terrain::mimicked>("mimicked").detail().help("Whether a disguised monster can look like it."),
        field<&Terrain::looksLike>("looks_like").help("What it seems to be until it is found."),
        field<&Terrain::hides>("hides").help("What it becomes when it is found."),
        field<&Terrain::findChance>("find_chance")
            .detail()
            .range(0, 1)
            .help("The chance that one search finds it."),
        field<&Terrain::muddledFindChance>("muddled_find_chance")
            .detail()
            .range(0, 1)
            .help("The same while hallucinating."),
        field<&Terrain::leads>("leads").detail().help("Which way it goes, if it is stairs."),
        field<&Terrain::water>("water").detail().help(
            "Whether those who enter it drown, unless they float or are aquatic. It must be walkable."),
        field<&Terrain::hardness>("hardness")
            .detail()
            .range(0, 100)
            .help("What it costs a tunnel to pass through. 0 if it cannot be dug."),
        field<&Terrain::dug>("dug").detail().help("What is left when it is dug out, dried or filled."),
        field<&Terrain::opaque>("opaque").detail().help(
            "Whether it blocks sight, as rock and walls always do."),
        field<&Terrain::wet>("wet").detail().help(
            "Whether it is water that anyone can wade in, and the element of those who live in water."),
        field<&Terrain::current>("current").detail().help(
            "Which way it carries whatever is in it, if it is wet."),
        field<&Terrain::opens>("opens").section("Doors").detail().help(
            "What it becomes when it is opened, if it is a shut way."),
        field<&Terrain::closes>("closes").detail().help("What it becomes when it is closed."),
        field<&Terrain::breaks>("breaks").detail().help("What it becomes when it is broken down or burnt."),
        field<&Terrain::fastening>("fastening").detail().help("What keeps it shut."),
        field<&Terrain::strength>("strength").detail().range(0, limit::modifier).help("How well that holds."),
        field<&Terrain::flight>("flight")
            .section("Stairs and veins")
            .detail()
            .range(0, 1000)
            .help("How many levels it spans, if it is stairs. Empty for one."),
        field<&Terrain::treasure>("treasure").detail().help("Whether digging it out leaves a pile of gold."),
        field<&Terrain::texture>("texture").detail().help(
            "What the drawn look paints it as, in its colour, beyond its style."),
        field<&Terrain::bridge>("bridge")
            .section("Hazards and patches")
            .detail()
            .help("Whether it is a way over water."),
        field<&Terrain::effects>("effects").detail().help(
            "What happens to whoever steps into it, and on each turn that they stay."),
        field<&Terrain::element>("element").detail().help("Immunity to this spares them that."),
        field<&Terrain::lasts>("lasts")
            .detail()
            .range(0, limit::amount)
            .help("The turns that a patch of it lasts. Empty for as long as nothing removes it."),
        field<&Terrain::spreadChance>("spread_chance")
            .detail()
            .range(0, 1)
            .help("The chance each turn that a patch of it takes hold of a neighbouring cell that it can "
                  "burn."),
        field<&Terrain::fragile>("fragile").detail().help(
            "Whether it is used up by the first creature that it affects."),
        field<&Terrain::burnsTo>("burns_to")
            .detail()
            .help("What is left when spreading terrain has burnt it. With none, it does not burn."));
    return columns;
}

template <>
std::span<const Column> columnsOf<TrapKind>() {
    static constexpr auto columns = describe<TrapKind>(
        field<&TrapKind::name>("name").help("What it is called once found."),
        field<&TrapKind::glyph>("glyph").help("Its character once found."),
        field<&TrapKind::color>("color").help("Its colour."),
        field<&TrapKind::chance>("chance").range(0, limit::weight).help("Its weight among traps."),
        field<&TrapKind::effects>("effects").help("What it does to whoever steps on it."),
        field<&TrapKind::foundFrom>("found_from")
            .detail()
            .range(0, deepestDepth)
            .help("The first depth at which it is made at random."),
        field<&TrapKind::avoidChance>("avoid_chance")
            .detail()
            .range(0, 1)
            .help("The chance that a hero who knows of it steps past."),
        field<&TrapKind::catchesFliers>("catches_fliers")
            .detail()
            .help("Whether it springs under those who levitate."),
        field<&TrapKind::boulder>("boulder").detail().help("What a bulky item does when it is pushed there."),
        field<&TrapKind::standIn>("stand_in").detail().help("A monster that is placed instead of it."),
        field<&TrapKind::inWater>("in_water")
            .detail()
            .help("Whether it is set in wet terrain, and not on land."));
    return columns;
}

template <>
std::span<const Column> columnsOf<Binding>() {
    static constexpr auto columns =
        describe<Binding>(field<&Binding::name>("name").help("What the list of keys says."),
                          field<&Binding::action>("action").help("What the keys do."),
                          field<&Binding::keys>("keys").help(
                              "Parted by spaces. A movement takes eight, in the order h j k l y u b n."));
    return columns;
}

} // namespace yendor
