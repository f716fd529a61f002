#include "engine/input/describe/information.h"

#include "engine/input/keymap.h"
#include "engine/input/lookup/perils.h"
#include "engine/input/lookup/places.h"
#include "engine/world/naming.h"

#include <fmt/format.h>

namespace yendor {
namespace {

/// A pack can give one glyph to hundreds of monsters; a notice is one line.
constexpr std::size_t mostMeanings = 8;

std::string describeItem(const PackEntry& entry) {
    std::string line =
        entry.letter == 0 ? entry.name : fmt::format("{}) {}", toUtf8(entry.letter), entry.name);
    if (!entry.nickname.empty())
        line += " called " + entry.nickname;
    if (const std::string note = noteOf(entry); !note.empty())
        line += " (" + note + ")";
    return line;
}

} // namespace

std::string listItems(const std::vector<PackEntry>& entries) {
    std::vector<std::string> lines(entries.size());
    std::ranges::transform(entries, lines.begin(), describeItem);
    return fmt::to_string(fmt::join(lines, "; "));
}

std::vector<PackEntry> itemsInUse(const HeroView& view, SlotRole role) {
    const std::vector<PackEntry> carried = view.inventory();
    std::vector<PackEntry> inUse;
    for (const Slot& slot : view.pack().slots) {
        const auto entry = std::ranges::find(carried, slot.id, &PackEntry::slot);
        if (slot.role == role && entry != carried.end())
            inUse.push_back(*entry);
    }
    return inUse;
}

std::string describeSlots(const HeroView& view, SlotRole role) {
    if (const std::vector<PackEntry> inUse = itemsInUse(view, role); !inUse.empty())
        return listItems(inUse);
    if (role == SlotRole::Weapon)
        return "You have no weapon in hand.";
    return role == SlotRole::Armor ? "You have no armour on." : "You have no ring on.";
}

std::string noteOf(const PackEntry& entry) {
    std::string note = entry.note;
    if (entry.price > 0)
        appendListed(note, fmt::format("unpaid, {} gold", entry.price));
    return note;
}

std::string whatIsHere(const HeroView& view) {
    std::string text;
    const Terrain& terrain = knownTerrain(view.position(), view);
    if (terrain.style == TerrainStyle::Feature || terrain.style == TerrainStyle::Door)
        text = fmt::format("You are at the {}.", terrain.name);
    if (std::string gate = describeGateHere(view); !gate.empty())
        text = std::move(gate);
    for (const Thing& thing : view.things()) {
        if (thing.kind == ThingKind::Trap && thing.at == view.position())
            appendListed(text, fmt::format("There is {} here.", withArticle(thing.name)), " ");
    }
    if (const std::vector<PackEntry> pile = view.underfoot(); !pile.empty())
        appendListed(text, fmt::format("Lying here: {}.", listItems(pile)), " ");
    if (const std::string writing = view.writingUnderfoot(); !writing.empty())
        appendListed(text, fmt::format("Written here: \"{}\".", writing), " ");
    return text;
}

std::string describeHere(const HeroView& view) {
    const std::string text = whatIsHere(view);
    return text.empty() ? "There is nothing here." : text;
}

std::string describePlace(const HeroView& view, Point at) {
    std::string text;
    const auto add = [&](const std::string& name, const std::string& state) {
        appendListed(text, state.empty() ? name : fmt::format("{} ({})", name, state), "; ");
    };
    const std::vector<Thing> things = view.things();
    for (auto thing = things.rbegin(); thing != things.rend(); ++thing) {
        if (thing->at == at)
            add(thing->name, thing->state);
    }
    const CellView cell = view.cell(at);
    if (const Terrain& terrain = view.pack().terrain[cell.terrain]; terrain.id)
        add(terrain.name, remarkOnGround(view, at));
    if (text.empty())
        return "You know nothing of that place.";
    return fmt::format("You {}: {}.", cell.inSight ? "see" : "know of", text);
}

std::string remarkOnGround(const HeroView& view, Point at) {
    if (const std::optional<GateView> gate = gateAt(at, view))
        return gate->leadsTo == 0 ? "shut from this side" : "to " + destinationOf(*gate, view.pack());
    const Terrain& terrain = knownTerrain(at, view);
    std::string remark =
        terrain.current == Direction::None ? "" : fmt::format("flowing {}", nameOf(terrain.current));
    if (!terrain.effects.empty() && isPerilous(terrain, view))
        appendListed(remark, "harmful");
    return remark;
}

std::string describeGateHere(const HeroView& view) {
    const std::optional<GateView> gate = gateAt(view.position(), view);
    if (!gate || gate->leadsTo == 0)
        return {};
    const std::string keys = keymapOf(view).keysFor({Action::Descend});
    return fmt::format("A {}gate to {}.{}", gate->oneWay ? "one-way " : "", destinationOf(*gate, view.pack()),
                       keys.empty() ? "" : fmt::format(" Press {} to go through.", keys));
}

std::string describeGold(const HeroView& view) {
    const HeroSheet hero = view.sheet();
    const std::string purse = hero.gold == 0 ? "no gold" : counted(hero.gold, "gold piece");
    return hero.debt > 0 ? fmt::format("You have {}, and owe {}.", purse, hero.debt)
                         : fmt::format("You have {}.", purse);
}

std::string explainSymbol(const Pack& pack, char32_t symbol) {
    std::vector<std::string_view> meanings;
    const auto add = [&](char32_t glyph, std::string_view meaning) {
        if (glyph == symbol && meanings.size() <= mostMeanings &&
            std::ranges::find(meanings, meaning) == meanings.end())
            meanings.push_back(meaning);
    };
    for (const Hero& hero : pack.heroes)
        add(hero.glyph, "you");
    for (const Monster& monster : pack.monsters)
        add(monster.glyph, monster.name);
    for (const Monster& monster : pack.monsters) {
        if (contains(monster.traits, TraitWord::Segmented))
            add(monster.tailGlyph, "a monster's tail");
    }
    for (const ItemClass& itemClass : pack.classes)
        add(itemClass.glyph, itemClass.name);
    for (const TrapKind& trap : pack.traps)
        add(trap.glyph, "trap");
    for (const Terrain& terrain : pack.terrain) {
        if (!terrain.looksLike)
            add(terrain.glyph, terrain.name);
    }
    add(pack.rules.magicGlyph, "something magic");

    if (meanings.empty())
        return fmt::format("Nothing in this game looks like '{}'.", toUtf8(symbol));
    if (meanings.size() > mostMeanings) {
        meanings.resize(mostMeanings);
        meanings.back() = "others";
    }
    return fmt::format("'{}' stands for: {}.", toUtf8(symbol), fmt::join(meanings, ", "));
}

std::string versionLine(const Pack& pack) {
    return fmt::format("Yendor {}, playing {}.", YENDOR_VERSION, pack.about.title);
}

} // namespace yendor
