#include "engine/copying/matches.h"

#include "engine/copying/scales.h"

namespace yendor {
namespace {

TraitSet wordsOf(const Traits& traits) {
    TraitSet set;
    for (const Trait& trait : traits)
        set.add(trait.word);
    return set;
}

/// Turns and lost actions come to much the same, but a dose that kills in one pack and not the other does
/// not.
auto natureOf(const Condition& condition) {
    return std::tuple(wordsOf(condition.traits), condition.speed <=> Condition().speed, condition.fatal,
                      condition.lethalAbove, condition.onHit.empty(), condition.eachTurn.empty(),
                      condition.endsBy == Ending::LostActions ? Ending::Turns : condition.endsBy);
}

auto purposeOf(const ItemClass& itemClass) {
    return std::pair(itemClass.use, itemClass.kept == Keeping::Purse);
}

bool isAlike(const Pack& from, Reference row, const Pack& to, int id) {
    switch (row.table) {
    case TableId::Conditions: return natureOf(from.conditions[{row.id}]) == natureOf(to.conditions[{id}]);
    case TableId::Classes: return purposeOf(from.classes[{row.id}]) == purposeOf(to.classes[{id}]);
    case TableId::Spells: return from.spells[{row.id}].casters.empty() == to.spells[{id}].casters.empty();
    case TableId::Slots: return from.slots[{row.id}].role == to.slots[{id}].role;
    case TableId::Items:
        return matchOf(from, {TableId::Classes, from.items[{row.id}].itemClass.value}, to) ==
               to.items[{id}].itemClass.value;
    default: return true;
    }
}

int slotLike(const Pack& from, const Slot& slot, const Pack& to) {
    if (slot.role == SlotRole::Armor)
        return slot.id == suitSlotOf(from) ? suitSlotOf(to).value : 0;
    const ClassId held{slot.suits.empty() ? 0
                                          : matchOf(from, {TableId::Classes, slot.suits.front().value}, to)};
    const auto found = std::ranges::find_if(to.slots, [&](const Slot& each) {
        return each.role == slot.role &&
               (slot.role == SlotRole::Weapon || std::ranges::count(each.suits, held) > 0);
    });
    return found != to.slots.end() ? found->id.value : 0;
}

int classLike(const Pack& from, const ItemClass& itemClass, const Pack& to) {
    const auto worn = [](const Pack& pack, ClassId id) {
        return std::pair(isWornAs(pack, id, SlotRole::Weapon), isWornAs(pack, id, SlotRole::Armor));
    };
    if (purposeOf(itemClass) == purposeOf({}) && worn(from, itemClass.id) == std::pair(false, false))
        return 0;
    const auto found = std::ranges::find_if(to.classes, [&](const ItemClass& each) {
        return purposeOf(each) == purposeOf(itemClass) && worn(to, each.id) == worn(from, itemClass.id);
    });
    return found != to.classes.end() ? found->id.value : 0;
}

} // namespace

std::string foreignName(const Pack& from, std::string_view name) {
    return from.about.title.empty() ? std::string(name) : fmt::format("{} ({})", name, from.about.title);
}

int matchOf(const Pack& from, Reference row, const Pack& to) {
    const TableSchema& table = schemaOf(row.table);
    const std::optional<std::size_t> position = table.rowWithId(from, row.id);
    if (!position)
        return 0;
    const std::string name(table.nameAt(from, *position));
    for (const std::string& wanted : {foreignName(from, name), name}) {
        for (const std::size_t candidate : table.names(to).rowsNamed(wanted)) {
            if (isAlike(from, row, to, table.idAt(to, candidate)))
                return table.idAt(to, candidate);
        }
    }
    switch (row.table) {
    case TableId::Slots: return slotLike(from, from.slots[{row.id}], to);
    case TableId::Classes: return classLike(from, from.classes[{row.id}], to);
    case TableId::Items: return row.id == from.rules.goldItem.value ? to.rules.goldItem.value : 0;
    default: return 0;
    }
}

} // namespace yendor
