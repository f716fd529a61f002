#include "engine/generate/drawn.h"
#include "engine/generate/masonry.h"
#include "engine/generate/spawn.h"
#include "engine/world/grouping.h"

#include <map>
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
        return takeOne(left_, roll, "look");
    }

private:
    std::string freshTitle(Roller& roll) {
        std::string title;
        for (int words = std::max(roll.dice(set_->titleWords, "title words"), 1); words > 0; --words) {
            title += title.empty() ? "" : " ";
            for (int left = std::max(roll.dice(set_->wordSyllables, "syllables"), 1); left > 0; --left)
                title += roll.pick(left_, "syllable").name;
        }
        // With very few syllables, titles could only grow ever longer, so in the end they are numbered.
        constexpr int mostExtraSyllables = 64;
        for (int extra = 0; !titles_.insert(title).second; ++extra)
            title += extra < mostExtraSyllables ? roll.pick(left_, "syllable").name
                                                : fmt::format(" {}", titles_.size());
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
        usual = usual.orElse(set.id);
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
    std::map<ClassId, std::vector<Deck>> decks;
    for (const Appearance& set : pack.appearances)
        decks[set.itemClass].emplace_back(set);
    const auto serves = [](const Deck& deck) { return deck.empty() ? 0 : 1; };

    Lore lore;
    for (const ItemKind& kind : pack.items) {
        if (!kind.look.empty()) {
            lore.items.push_back(
                {.kind = kind.id, .look = kind.look, .singly = isKnownSingly(pack, kind.id)});
        } else if (Deck* const deck = roll.pickWeighted(decks[kind.itemClass], serves, "set of looks")) {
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
