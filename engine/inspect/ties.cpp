#include "engine/inspect/ties.h"

#include "engine/play/items/belongings.h"
#include "engine/world/burden.h"
#include "engine/world/grouping.h"

#include <map>
#include <set>

namespace yendor {
namespace {

class Mending {
public:
    Mending(const Pack& pack, GameState& state) : pack_(pack), state_(state) {}

    void run() {
        editEachLevel(state_, [&](const Level& level) {
            for (const Creature& monster : level.monsters) {
                if (!monster.gone)
                    alive_.insert(monster.id);
            }
        });
        alive_.insert(state_.hero.id);
        weighContents();
        const bool hadShop = static_cast<bool>(state_.level->shop);
        editEachLevel(state_, [&](Level& level) { mend(level); });
        mend(state_.hero);
        if (hadShop && !state_.level->shop)
            forgiveDebts();
        mendLines();
        mendWork();
    }

private:
    bool lost(CreatureId id) const { return id && !alive_.contains(id); }

    /// A line of the pack for which there is no letter is left at the hero's feet, if it can lie there.
    void mendLines() {
        for (Item& item : regroup(pack_, state_.hero)) {
            item.at = state_.hero.at;
            if (isBare(pack_, *state_.level, item.at))
                state_.level.edit().items.push_back(std::move(item));
        }
    }

    /// Each pass settles one more depth of nesting.
    void weighContents() {
        for (std::size_t pass = 0; pass <= state_.packed.size(); ++pass) {
            std::map<ItemId, int> loads;
            for (const Item& item : state_.packed)
                loads[item.inside] = capped(std::int64_t{loads[item.inside]} + weightOf(pack_, item));
            if (std::exchange(loads_, loads) == loads)
                return;
            weigh(state_.packed);
        }
    }

    void weigh(std::vector<Item>& items) const {
        for (Item& item : items) {
            if (const auto load = loads_.find(item.id); load != loads_.end())
                item.load = load->second;
            else if (pack_.items[item.kind].holds > 0)
                item.load = 0;
        }
    }

    void mend(Creature& creature) const {
        if (lost(creature.heldBy))
            creature.heldBy = {};
        if (!creature.heldBy)
            creature.swallowed = 0;
        weigh(creature.items);
    }

    void mend(Level& level) const {
        std::erase_if(level.monsters, [&](const Creature& monster) { return lost(monster.partOf); });
        for (Creature& monster : level.monsters)
            mend(monster);
        weigh(level.items);
        if (lost(level.shop.keeper) || (level.shop && !level.shop.room))
            level.shop = {};
        if (lost(level.escort.guard))
            level.escort = {};
    }

    void forgiveDebts() {
        state_.bill.clear();
        for (std::vector<Item>* const items :
             {&state_.hero.items, &state_.packed, &state_.level.edit().items}) {
            for (Item& item : *items)
                item.unpaid = false;
        }
    }

    void mendWork() {
        const auto isHere = [&](ItemId id) {
            return findItem(state_.hero.items, id) != nullptr || findItem(state_.level->items, id) != nullptr;
        };
        if (!isHere(state_.fetters.ball) || !isHere(state_.fetters.chain))
            state_.fetters = {};
        if (state_.labor.underWay && !isHere(state_.labor.item))
            state_.labor = {};
    }

    const Pack& pack_;
    GameState& state_;
    std::set<CreatureId> alive_;
    std::map<ItemId, int> loads_; ///< By container.
};

} // namespace

void mendTies(const Pack& pack, GameState& state) {
    Mending(pack, state).run();
}

} // namespace yendor
