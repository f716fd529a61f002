#include "engine/generate/spawn.h"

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

} // namespace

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
        if (Deck* const deck = roll.pickWeighted(decks, serves, "set of looks")) {
            Look look = deck->deal(roll);
            lore.items.push_back({kind.id, deck->set().id, std::move(look.name), look.worth});
        }
    }
    std::ranges::sort(lore.items, {}, &ItemLore::kind);
    return lore;
}

} // namespace yendor
