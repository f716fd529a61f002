#include "engine/generate/drawn.h"
#include "engine/generate/spawn.h"
#include "engine/world/grouping.h"

#include <set>

namespace yendor {
namespace {

/// The looks of one set that have not been dealt yet.
class Deck {
public:
    explicit Deck(const Appearance& set) : set_(&set), left_(set.looks) {}

    const Appearance& set() const { return *set_; }
    bool empty() const { return left_.empty(); }

    Look deal(Roller& roll) {
        if (!set_->titleWords.empty())
            return {freshTitle(roll)};
        std::swap(roll.pick(left_, "look"), left_.back());
        Look look = std::move(left_.back());
        left_.pop_back();
        return look;
    }

private:
    std::string freshTitle(Roller& roll) {
        std::string title;
        for (int words = std::max(roll.dice(set_->titleWords, "title words"), 1); words > 0; --words) {
            title += title.empty() ? "" : " ";
            for (int left = std::max(roll.dice(set_->wordSyllables, "syllables"), 1); left > 0; --left)
                title += roll.pick(left_, "syllable").name;
        }
        while (!titles_.insert(title).second)
            title += roll.pick(left_, "syllable").name;
        return title;
    }

    const Appearance* set_;
    std::vector<Look> left_;
    std::set<std::string> titles_;
};

/// A look as the pack lists it for a class, or failing that, as one more of the set `usual`.
ItemLore listedLook(const Pack& pack, ClassId itemClass, const std::string& name, AppearanceId usual) {
    for (const Appearance& set : pack.appearances) {
        if (set.itemClass != itemClass)
            continue;
        if (const auto look = std::ranges::find(set.looks, name, &Look::name); look != set.looks.end())
            return {.appearance = set.id, .look = name, .lookWorth = look->worth};
        usual = usual ? usual : set.id;
    }
    return {.appearance = usual, .look = name};
}

void swapLooks(ItemLore& a, ItemLore& b) {
    std::swap(a.appearance, b.appearance);
    std::swap(a.look, b.look);
    std::swap(a.lookWorth, b.lookWorth);
}

} // namespace

void giveLook(const Pack& pack, Shared<Lore>& lore, const ItemSpec& spec) {
    if (spec.look.empty())
        return;
    const ClassId itemClass = pack.items[spec.kind].itemClass;
    ItemLore wanted = listedLook(pack, itemClass, spec.look, lore->of(spec.kind).appearance);
    if (!wanted.appearance)
        return;
    ItemLore& own = lore.edit().edit(spec.kind);
    std::vector<ItemLore>& kinds = lore.edit().items;
    const auto holder = std::ranges::find_if(kinds, [&](const ItemLore& each) {
        return each.appearance && each.look == spec.look && pack.items[each.kind].itemClass == itemClass;
    });
    swapLooks(own, holder != kinds.end() ? *holder : wanted);
}

Lore dealAppearances(const Pack& pack, std::uint64_t seed) {
    Random random = Random::stream(seed, "appearances");
    Roller roll(random);
    std::vector<Deck> decks;
    for (const Appearance& set : pack.appearances)
        decks.emplace_back(set);

    Lore lore;
    for (const ItemKind& kind : pack.items) {
        const auto serves = [&](const Deck& deck) {
            return deck.set().itemClass == kind.itemClass && !deck.empty() ? 1 : 0;
        };
        if (!kind.look.empty()) {
            lore.items.push_back(
                {.kind = kind.id, .look = kind.look, .singly = isKnownSingly(pack, kind.id)});
        } else if (Deck* const deck = roll.pickWeighted(decks, serves, "set of looks")) {
            Look look = deck->deal(roll);
            lore.items.push_back({kind.id, deck->set().id, std::move(look.name), look.worth});
        }
    }
    std::ranges::sort(lore.items, {}, &ItemLore::kind);

    Shared<Lore> dealt(std::move(lore));
    for (const LevelPlan* const plan : levelsInDungeon(pack)) {
        for (const Placement& thing : plan->things)
            giveLook(pack, dealt, thing.item);
    }
    return std::move(dealt.edit());
}

} // namespace yendor
