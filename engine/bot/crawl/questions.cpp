// Answers to what the game asks.
#include "engine/bot/crawl/tactics.h"
#include "engine/generate/spawn.h"
#include "engine/world/naming.h"

namespace yendor::bot::crawl {
namespace {

constexpr int depthsAhead = 12;
constexpr int shortestRange = 3;

ItemId mostPuzzling(const Moment& now, const std::vector<ItemId>& offered) {
    ItemId best;
    double most = -largestNumber;
    for (const ItemId id : offered) {
        const Carried* const item = now.kit.find(id);
        if (const double gain = item != nullptr ? curiosity(now, *item) : 0; gain > most) {
            most = gain;
            best = id;
        }
    }
    return best;
}

/// For each monster, in the table's order: how many of the depths to come have it.
std::vector<int> depthsWithEach(const Moment& now) {
    const Pack& pack = now.pack;
    const bool byDepth = pack.rules.monsterDraw == MonsterDraw::ByDepth;
    std::vector<int> counts(pack.monsters.size());
    for (int ahead = 0; ahead < depthsAhead; ++ahead) {
        const int depth = now.view.depth() + (now.mind.quest.up ? -ahead : ahead);
        if (depth <= 0)
            continue;
        const std::vector<int> weights = byDepth ? std::vector<int>() : monsterWeights(pack, depth);
        for (std::size_t row = 0; row < counts.size(); ++row)
            counts[row] +=
                (byDepth ? pack.monsters.row(row).depths.contains(depth) : weights[row] > 0) ? 1 : 0;
    }
    return counts;
}

/// A kind that cannot be wiped out, or is never met by chance and may be kin to the hero or its pet.
bool isSpared(const Pack& pack, const Monster& monster) {
    const auto isKin = [](const Trait& trait) {
        return trait.word == TraitWord::Eternal || trait.word == TraitWord::Human ||
               trait.word == TraitWord::Domestic;
    };
    return std::ranges::any_of(monster.traits, isKin) ||
           (pack.rules.monsterDraw == MonsterDraw::ByRank && monster.rank == 0);
}

/// The best of what can be worn, wielded or swallowed, by how much it would add.
std::string bestWish(const Moment& now) {
    constexpr int plus = 3;
    constexpr int stack = 3;
    const Spoiler& spoiler = *now.mind.spoiler;
    const ItemKind* best = nullptr;
    double most = 0;
    for (const ItemKind& kind : now.pack.items) {
        SensedItem wished{
            .id = {}, .guise = {kind.itemClass, kind.id, {}}, .slot = {}, .known = true, .plus = plus};
        const Carried item = now.kit.sizeUp(now.view, spoiler, nullptr, wished);
        double gain = item.is(Purpose::GainLevel) ? 1.5 * stack : 0;
        if (item.is(Purpose::Feed) && now.reserve() < tuning::shortMeals / 2)
            gain = 10 * stack * item.profile->food / stomachOf(now.pack.rules);
        else if (item.isGear(SlotRole::Armor) && now.pack.rules.armorAdds)
            gain = now.kit.gainInWearing(now.pack, item);
        else if (item.isGear(SlotRole::Weapon))
            gain = 5 * (now.kit.meritAgainstBest(now.pack, now.mind.body, item) - 1);
        if (gain > std::exchange(most, std::max(most, gain)))
            best = &kind;
    }
    if (best == nullptr)
        return {};
    Item item;
    item.kind = best->id;
    const bool gear = static_cast<bool>(spoiler[best->id].slot);
    item.plus = gear ? plus : 0;
    const std::string name = trueItemName(now.pack, {}, item);
    return gear ? name : fmt::format("{} {}", stack, name);
}

/// A password sends the guard away, which suits only a hero with some other way out.
std::string nameForGuard(const Moment& now) {
    const std::string& passwords = now.pack.rules.guardPasswords;
    const auto hews = [](const Carried& item) { return item.is(Purpose::Dig) && item.use == Use::Apply; };
    if (passwords.empty() || std::ranges::none_of(now.kit.items(), hews) || now.mind.stay.failedDigs > 0)
        return now.view.sheet().name;
    return passwords.substr(0, passwords.find(','));
}

/// The kind that would do most harm, here and on the depths to come.
MonsterId worstKind(const Moment& now, const std::vector<MonsterId>& offered) {
    const Mind& mind = now.mind;
    const Rules& rules = now.pack.rules;
    const int depth = now.view.depth();
    const std::vector<int> depths = depthsWithEach(now);
    MonsterId worst;
    double most = -1;
    for (const MonsterId kind : offered) {
        if (rules.victory == Victory::Slay && kind == rules.victoryMonster)
            return kind;
        if (isSpared(now.pack, now.pack.monsters[kind]))
            continue;
        const Match match = matchWith(mind, kind, depth);
        const Monster& row = *match.profile->row;
        double met = depths[now.pack.monsters.indexOf(kind).value_or(0)];
        met *= (match.profile->traits.has(TraitWord::Mean) ? 1 : 0.1) + (row.wanders ? 1 : 0);

        for (const Foe& foe : mind.foes.all())
            met += foe.kind == kind && foe.awake && foe.perceived ? 4 * depthsAhead : 0;
        if (const double harm = met * (menaceOf(match, now.mind.body.maxHp * 1.5) + match.harm +
                                       match.doom * match.rounds.mean + 1e-4 * match.damage.mean);
            harm > most) {
            most = harm;
            worst = kind;
        }
    }
    return worst;
}

Direction wayToFoe(const Moment& now) {
    for (const Foe& foe : now.mind.foes.all()) {
        if (foe.awake && now.hasShotAt(foe))
            return directionOf(foe.at - now.at);
    }
    return Direction::None;
}

/// The longest line that has nobody in it, for something that may burst or bounce.
Direction emptiestWay(const Moment& now) {
    Direction best = Direction::None;
    int longest = shortestRange;
    for (const Point step : allSteps) {
        int length = 0;
        Point cell = now.at + step;
        for (; now.atlas.has(cell, mark::open) && !now.atlas.has(cell, mark::shut | mark::occupied);
             cell = cell + step)
            ++length;
        if (length > longest && !now.atlas.has(cell, mark::occupied)) {
            longest = length;
            best = directionOf(step);
        }
    }
    return best;
}

/// What a craft is best worked on; unset if nothing would gain by it.
ItemId itemForCraft(const Moment& now, const QuestionView& question) {
    ItemId best;
    double most = 0;
    for (const ItemId id : question.items) {
        const Carried* const item = now.kit.find(id);
        double gain = 0;
        if (item != nullptr && question.craft == EffectWord::Recharge)
            gain = (item->profile->attack != nullptr ? 2 : 1) + (item->spent ? 0.5 : 0);
        else if (item != nullptr && question.craft == EffectWord::CreateArtifact)
            gain = item->slot ? 2 : 1;
        if (gain > std::exchange(most, std::max(most, gain)))
            best = id;
    }
    return best;
}

/// Whether the scroll that asks could be one that summons what is named.
bool maySummon(const Moment& now) {
    const auto reverses = [](const Power& power) {
        return std::ranges::any_of(power.effects, [](const Effect& effect) {
            return effect.word == EffectWord::Genocide && effect.options.has(Option::Reversed);
        });
    };
    return now.mind.stay.doubtsScroll && std::ranges::any_of(now.pack.items, [&](const ItemKind& kind) {
               return !now.senses.hasDiscovered(kind.id) && std::ranges::any_of(kind.use, reverses);
           });
}

MonsterId mildestKind(const Moment& now, const std::vector<MonsterId>& offered) {
    const auto mildest =
        std::ranges::min_element(offered, {}, [&](MonsterId kind) { return now.pack.monsters[kind].level; });
    return mildest != offered.end() ? *mildest : MonsterId{};
}

} // namespace

double curiosity(const Moment& now, const Carried& item) {
    if (item.isGear(SlotRole::Accessory))
        return !item.isSure()                          ? tuning::ringCuriosity
               : !item.known && item.profile->plus > 0 ? tuning::ringCuriosity * 0.6
                                                       : 0;
    if (!item.isSure()) {
        const double doubt = 1 - item.certainty;
        return item.spent || !item.profile->row->look.empty() ? 0
               : item.use == Use::Zap                         ? tuning::wandCuriosity * (0.5 + doubt)
                                      : 2 + doubt + tuning::scareCuriosity * item.chance(Purpose::Scare);
    }
    if (item.known || !item.profile->slot)
        return 0;
    if (item.role == SlotRole::Armor && now.pack.rules.armorAdds)
        return 1;
    if (item.role != SlotRole::Armor)
        return item.id == now.kit.bestWeapon() ? 1 : 0.1;
    const Carried* const best = now.kit.find(now.kit.isSparing() ? now.kit.spared() : now.kit.bestArmor());
    return best == nullptr
               ? 3
               : std::min(1.5 * (Kit::defence(now.pack, item) - Kit::defence(now.pack, *best)) + 1, 5.0);
}

Decision answer(Moment& now) {
    const QuestionView question = now.view.question();
    Decision decision{{CommandKind::Answer}, Intent::Answer};
    if (question.kind == QuestionKind::Identify) {
        decision.item = decision.command.item = mostPuzzling(now, question.items);
    } else if (question.kind == QuestionKind::Genocide) {
        decision.monster = decision.command.monster =
            (maySummon(now) ? mildestKind : worstKind)(now, question.monsters);
    } else if (question.kind == QuestionKind::Aim) {
        const Direction way = wayToFoe(now);
        decision.command.direction =
            way != Direction::None || !now.mind.stay.doubtsScroll ? way : emptiestWay(now);
    } else if (question.kind == QuestionKind::Choose) {
        decision.item = decision.command.item = itemForCraft(now, question);
    } else if (question.kind == QuestionKind::Wish) {
        decision.command.text = bestWish(now);
    } else if (question.kind == QuestionKind::Place && !now.atlas.stairs().empty()) {
        decision.command.at = now.atlas.pointOf(now.atlas.stairs().front());
    } else if (question.kind == QuestionKind::Depth) {
        decision.command.count = now.mind.quest.up ? 1 : now.view.depth() + (now.mind.quest.bound ? 0 : 1);
    } else if (question.kind == QuestionKind::Name) {
        decision.command.text = nameForGuard(now);
    }
    if (!now.isAllowed(decision.command))
        return {{CommandKind::Answer}, Intent::Answer};
    return decision;
}

} // namespace yendor::bot::crawl
