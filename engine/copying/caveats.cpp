// Says what a copied row has that its new pack gives nothing to work on.

#include "engine/copying/porter.h"

namespace yendor {
namespace {

/// Something that a pack can lack.
struct Want {
    bool (*isMet)(const Pack& pack);
    std::string_view otherwise;
};

bool anyMonsterIs(const Pack& pack, TraitWord word) {
    return std::ranges::any_of(pack.monsters,
                               [&](const Monster& each) { return contains(each.traits, word); });
}

bool anyItemIs(const Pack& pack, TraitWord word) {
    return std::ranges::any_of(pack.items, [&](const ItemKind& each) { return contains(each.traits, word); });
}

bool hasKey(const Pack& pack, Action action) {
    return std::ranges::count(pack.keys, action, &Binding::action) > 0;
}

template <auto Rule>
bool hasRule(const Pack& pack) {
    return pack.rules.*Rule != std::remove_cvref_t<decltype(pack.rules.*Rule)>();
}

template <auto Rows, auto Member>
bool hasAny(const Pack& pack) {
    return std::ranges::any_of(pack.*Rows, [](const auto& row) {
        return row.*Member != std::remove_cvref_t<decltype(row.*Member)>();
    });
}

constexpr Want corpses{hasRule<&Rules::corpseItem>, "nothing leaves a corpse"};
constexpr Want water{hasAny<&Pack::terrain, &Terrain::water>, "there is no water"};
constexpr Want digging{hasAny<&Pack::terrain, &Terrain::hardness>, "no terrain can be dug"};
constexpr Want weights{hasRule<&Rules::carryingStat>, "nothing has weight"};
constexpr Want waking{[](const Pack& pack) { return !pack.rules.wakeInViewChance.never(); },
                      "no sleeper wakes by being in view"};
constexpr Want wading{hasAny<&Pack::terrain, &Terrain::wet>, "no terrain is wet"};
constexpr Want lines{hasRule<&Rules::sight>, "sight goes by rooms"};
constexpr Want mana{hasAny<&Pack::heroes, &Hero::castsWith>, "no hero has mana"};
constexpr Want lamps{hasAny<&Pack::items, &ItemKind::fuel>, "no light burns fuel"};

constexpr Want gates{[](const Pack& pack) { return !pack.gates.empty(); }, "there are no gates"};
constexpr Want fading{hasRule<&Rules::fadeTurns>, "the map does not fade"};

template <typename Key>
using Wants = std::pair<Key, Want>;

constexpr auto effectWants = std::to_array<Wants<EffectWord>>({
    {EffectWord::Dig, digging},
    {EffectWord::Hew, digging},
    {EffectWord::Revive, corpses},
    {EffectWord::Dry, water},
    {EffectWord::Melt, digging},
    {EffectWord::DrainMana, mana},
    {EffectWord::RegainMana, mana},
    {EffectWord::DrainLight, lamps},
    {EffectWord::Refuel, lamps},
    {EffectWord::EatMetal,
     {[](const Pack& pack) { return anyItemIs(pack, TraitWord::Metal); }, "no item is metal"}},
    {EffectWord::Shatter, {hasRule<&Rules::boulderItem>, "there are no boulders"}},
    {EffectWord::Rumor, {hasRule<&Rules::rumors>, "there are no rumours"}},
    {EffectWord::Shackle, {hasRule<&Rules::ballItem>, "there is no ball and chain"}},
});

constexpr auto traitWants = std::to_array<Wants<TraitWord>>({
    {TraitWord::Aquatic, water},
    {TraitWord::Anchors, wading},
    {TraitWord::Swims, wading},
    {TraitWord::Warm, lines},
    {TraitWord::Infravision, lines},
    {TraitWord::Shines, lines},
    {TraitWord::OpensDoors, {hasAny<&Pack::terrain, &Terrain::opens>, "no door is shut"}},
    {TraitWord::Stealth,
     {hasAny<&Pack::monsters, &Monster::sleep>, "no monster has a count to sleep through"}},
    {TraitWord::Boss, {hasRule<&Rules::bossDepth>, "no level has a boss"}},
    {TraitWord::Burdened, weights},
    {TraitWord::CommandsGates, gates},
    {TraitWord::RoamsGates, gates},
    {TraitWord::Remembers, fading},
    {TraitWord::MapsBySight, fading},
    {TraitWord::MendsInWater, wading},
    {TraitWord::DeepMana, mana},
    {TraitWord::RegainsMana, mana},
    {TraitWord::TakesTolls, {hasAny<&Pack::terrain, &Terrain::bridge>, "there are no bridges"}},
    {TraitWord::BluntsEdges,
     {[](const Pack& pack) { return anyItemIs(pack, TraitWord::Edged); }, "no weapon is edged"}},
    {TraitWord::SleepsSoundly, waking},
    {TraitWord::Watchful, waking},
    {TraitWord::Keen, waking},
    {TraitWord::Tracks, {hasRule<&Rules::scentLength>, "the hero leaves no scent"}},
    {TraitWord::Covets, {hasRule<&Rules::luckStat>, "there is no luck"}},
    {TraitWord::Unwelcome, {hasAny<&Pack::rooms, &SpecialRoom::keeper>, "there are no shops"}},
    {TraitWord::Large, {hasAny<&Pack::items, &ItemKind::largeDamage>, "no weapon has large damage"}},
    {TraitWord::Domestic, {hasAny<&Pack::items, &ItemKind::petFood>, "pets eat none of the food"}},
    {TraitWord::Regenerates,
     {[](const Pack& pack) { return !pack.rules.regenerationChance.never(); },
      "the rule regeneration_chance is 0"}},
    {TraitWord::Hallowed,
     {[](const Pack& pack) { return anyMonsterIs(pack, TraitWord::Undead); }, "no monster is undead"}},
    {TraitWord::Cleaves,
     {[](const Pack& pack) { return anyMonsterIs(pack, TraitWord::Segmented); }, "no monster is segmented"}},
});

/// For the fields that are not at their default.
constexpr auto fieldWants = std::to_array<Wants<std::string_view>>({
    {"eaten", corpses},
    {"grows_into", {hasRule<&Rules::growthPerLevel>, "monsters do not grow"}},
    {"large_damage",
     {[](const Pack& pack) { return anyMonsterIs(pack, TraitWord::Large); }, "no monster is large"}},
    {"ward", {hasAny<&Pack::saves, &SavingThrow::wardHelps>, "no saving throw allows a ward"}},
    {"ward_helps", {hasAny<&Pack::items, &ItemKind::ward>, "no armour has a ward"}},
    {"vapor", {hasAny<&Pack::classes, &ItemClass::shatters>, "nothing shatters when it is thrown"}},
    {"opens_tins", {hasAny<&Pack::items, &ItemKind::sealed>, "no item is sealed"}},
    {"coats", {[](const Pack& pack) { return hasKey(pack, Action::Dip); }, "nothing can be dipped"}},
    {"writes", {[](const Pack& pack) { return hasKey(pack, Action::Engrave); }, "nothing can be engraved"}},
});

Effects effectsIn(const CellValue& value) {
    Effects all;
    if (const auto* effects = std::get_if<Effects>(&value))
        all = *effects;
    if (const auto* powers = std::get_if<Powers>(&value)) {
        for (const Power& power : *powers)
            all.insert(all.end(), power.effects.begin(), power.effects.end());
    }
    return all;
}

/// What in a cell works in one pack and not in another, each with its cause.
std::vector<std::string> idleParts(const Pack& from, const Pack& to, const Column& column,
                                   const CellValue& value) {
    std::vector<std::string> parts;
    const auto check = [&](const Want& want, const std::string& part) {
        if (want.isMet(from) && !want.isMet(to))
            parts.push_back(fmt::format("{} does nothing here, where {}", part, want.otherwise));
    };
    for (const auto& [name, want] : fieldWants) {
        if (name == column.name)
            check(want, "this");
    }
    const Effects effects = effectsIn(value);
    for (const auto& [word, want] : effectWants) {
        if (std::ranges::count(effects, word, &Effect::word) > 0)
            check(want, fmt::format("'{}'", nameOf(word)));
    }
    const auto* const traits = std::get_if<Traits>(&value);
    for (const auto& [word, want] : traitWants) {
        if (traits != nullptr && contains(*traits, word))
            check(want, fmt::format("'{}'", nameOf(word)));
    }
    return parts;
}

/// What else is drawn with a monster's glyph; empty if nothing is.
std::string lookalikeOf(const Pack& pack, const Monster& monster) {
    std::string name;
    const auto search = [&](const auto& rows) {
        for (const auto& row : rows) {
            if (name.empty() && row.glyph == monster.glyph && row.name != monster.name)
                name = row.name;
        }
    };
    search(pack.monsters);
    search(pack.classes);
    return name;
}

} // namespace

void Porter::addCaveats(const Load& load) {
    const TableSchema& table = schemaOf(load.source.table);
    const std::size_t row = table.rowWithId(to_, load.id).value_or(0);
    Pack blank;
    table.add(blank, 0, "");
    for (const Column& column : table.columns()) {
        const CellValue value = table.value(to_, row, column);
        if (value == table.value(blank, 0, column))
            continue;
        for (std::string& part : idleParts(from_, to_, column, value))
            warn(load.cell(column.name), std::move(part));
    }
    if (table.id() == TableId::Monsters) {
        if (const std::string other = lookalikeOf(before_, to_.monsters[MonsterId{load.id}]); !other.empty())
            warn(load.cell("glyph"), fmt::format("the {} has the same glyph here", other));
        if (contains(to_.monsters[MonsterId{load.id}].traits, TraitWord::LivesInWater) && !wading.isMet(to_))
            warn(load.cell("traits"),
                 "it lives in water, and is always out of its element here, where no terrain is wet");
    } else if (table.id() == TableId::Stats) {
        warn(load.cell(), "no bonus or rule here depends on it, so changing it does nothing");
    }
    if (load.asked)
        noteRoles(load);
}

/// A shop's keeper or the gold is what it is by a rule or a room, and those stay behind.
void Porter::noteRoles(const Load& load) {
    const auto rolesOf = [](const Pack& pack, Reference row) {
        std::string roles;
        for (const TableId id : {TableId::Rules, TableId::Rooms}) {
            const TableSchema& table = schemaOf(id);
            for (std::size_t at = 0; at < table.size(pack); ++at) {
                for (const Column& column : table.columns()) {
                    if (column.mayRefer && std::ranges::count(table.references(pack, at, column), row) > 0)
                        appendListed(roles,
                                     toText(pack, Place{id, table.idAt(pack, at), std::string(column.name)}),
                                     "; ");
                }
            }
        }
        return roles;
    };
    const std::string roles = rolesOf(from_, load.source);
    if (!roles.empty() && rolesOf(to_, {load.source.table, load.id}).empty())
        warn(load.cell(), fmt::format("the part that it plays there is not copied ({})", roles));
}

} // namespace yendor
