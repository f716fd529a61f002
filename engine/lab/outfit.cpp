#include "engine/lab/outfit.h"

#include "engine/play/items/belongings.h"

namespace yendor {
namespace {

constexpr int depthsPerPlus = 10;
constexpr int greatestPlus = 10;

/// More is better. Of two weapons that do the same harm, the lighter strikes more often.
std::pair<int, int> meritOf(const Pack& pack, const Slot& slot, const ItemKind& kind) {
    return {slot.role == SlotRole::Weapon ? kind.damage.lowest() + kind.damage.highest()
                                          : pack.rules.armorSign() * kind.armor,
            -kind.weight};
}

/// Null if nothing suits the slot.
const ItemKind* bestFor(const Pack& pack, const Hero& role, const Slot& slot, int depth) {
    const ItemKind* best = nullptr;
    for (const ItemKind& kind : pack.items) {
        if (!suits(pack, slot, kind.id))
            continue;
        const bool found = kind.chance > 0 && kind.foundFrom <= depth && kind.traits.empty();
        if ((found || std::ranges::count(role.kit, kind.id, &ItemSpec::kind) > 0) &&
            (best == nullptr || meritOf(pack, slot, kind) > meritOf(pack, slot, *best)))
            best = &kind;
    }
    return best;
}

bool startsWith(const Pack& pack, const Hero& role, const Slot& slot) {
    return std::ranges::any_of(
        role.kit, [&](const ItemSpec& spec) { return spec.equipped && suits(pack, slot, spec.kind); });
}

} // namespace

Outfit outfitFor(const Pack& pack, const Hero& role, int depth) {
    Outfit outfit;
    const int plus = std::min(depth / depthsPerPlus, greatestPlus);
    for (const Slot& slot : pack.slots) {
        const bool weapon =
            slot.role == SlotRole::Weapon && slot.id != pack.rules.spareSlot && startsWith(pack, role, slot);
        if (depth == 0 || (!weapon && slot.role != SlotRole::Armor))
            continue;
        if (const ItemKind* const kind = bestFor(pack, role, slot, depth))
            outfit.push_back(
                {slot.id, {.kind = kind->id, .plus = plus, .damagePlus = weapon ? plus : 0, .known = true}});
    }
    return outfit;
}

void dress(Scene& scene, const Outfit& outfit) {
    for (const auto& [slot, spec] : outfit) {
        std::erase_if(scene.hero.items, [worn = slot](const Item& each) { return each.slot == worn; });
        Item item = scene.spawn.item(spec);
        item.slot = slot;
        if (hasRoomFor(scene, scene.hero, item))
            stow(scene, scene.hero, std::move(item));
    }
    refresh(scene.pack, scene.hero);
}

} // namespace yendor
