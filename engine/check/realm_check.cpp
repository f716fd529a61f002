// Realms, the gates between them, and the items that are placed by depth.

#include "engine/check/findings.h"
#include "engine/check/itinerary.h"
#include "engine/check/presence.h"
#include "engine/world/geography.h"

#include <map>
#include <set>

namespace yendor {
namespace {

/// The ends of gates are drawn for each game, so the ways are followed in so many.
constexpr std::uint64_t gamesTried = 24;
/// Stands for every depth of the dungeon proper, since stairs join them.
constexpr int theDungeon = 0;

struct GateLeg {
    int to = theDungeon;
    bool needsCommand = false; ///< It runs against a gate that leads one way.
};
/// Those of one game, by the place that each leads from.
using GateLegs = std::multimap<int, GateLeg>;

/// Where gates can take the hero from one place, by any number of them.
std::set<int> reachedFrom(int start, const GateLegs& ways, bool commandsGates) {
    std::set<int> reached{start};
    for (std::vector<int> open{start}; !open.empty();) {
        const auto [first, last] = ways.equal_range(open.back());
        open.pop_back();
        for (auto each = first; each != last; ++each) {
            const GateLeg& way = each->second;
            if ((commandsGates || !way.needsCommand) && reached.insert(way.to).second)
                open.push_back(way.to);
        }
    }
    return reached;
}

class RealmChecker : Examiner {
public:
    RealmChecker(const Pack& pack, Findings& findings)
        : Examiner(pack, findings), last_(pack.rules.lastDepth) {}

    void run() {
        for (const Realm& realm : pack_.realms) {
            checkDepths(realm);
            checkFittings(realm);
        }
        for (const Gate& gate : pack_.gates)
            checkGate(gate);
        for (const ItemKind& kind : pack_.items)
            checkPlacing(kind);
        if (sound_ && !(pack_.gates.empty() && pack_.realms.empty())) {
            checkRules();
            checkWays();
        }
    }

private:
    /// One for each game in which a realm has any.
    using Faults = std::map<RealmId, std::vector<std::string_view>>;

    void error(Place place, std::string text) {
        findings_.error(std::move(place), std::move(text));
        sound_ = false;
    }

    /// The first depth of a range at which there is no level; 0 if there is none such.
    int firstVoidIn(Depths range) const {
        if (last_ == 0)
            return 0;
        const int end = range.endless() ? range.first : range.last;
        for (int depth = std::max(range.first, last_ + 1); depth <= end;) {
            const auto realm = std::ranges::find_if(
                pack_.realms, [&](const Realm& each) { return each.depths.contains(depth); });
            if (realm == pack_.realms.end())
                return depth;
            depth = realm->depths.bottom() + 1;
        }
        return 0;
    }

    void checkDepths(const Realm& realm) {
        const Place place = at(realm.id, "depths");
        const Depths range = realm.depths;
        if (range.first == 0)
            return findings_.warn(place, "it has no depth, so no game has it");
        if (last_ == 0)
            return error(place, "realms lie beyond last_depth, and that is not set");
        if (range.endless())
            return error(place, fmt::format("it needs a depth, or a range with an end, beyond {}", last_));
        if (range.first <= last_)
            return error(place, fmt::format("it must lie beyond the dungeon's last depth, {}", last_));
        const Realm& first = *std::ranges::find_if(
            pack_.realms, [&](const Realm& other) { return other.depths.overlaps(range); });
        if (first.depths != range)
            return error(place, fmt::format("it overlaps {}; realms share all of a range, or none of it",
                                            printable(first.name)));
        const auto sharing = std::ranges::count(pack_.realms, range, &Realm::depths);
        const int width = range.last - range.first + 1;
        if (first.id != realm.id || sharing == width)
            return;
        const std::string tally = fmt::format("{} for {}", counted(sharing, "realm"), depthsPhrase(range));
        if (sharing < width)
            error(place, "each depth needs a realm, and the pack has " + tally);
        else
            findings_.warn(place, fmt::format("the pack has {}, so the last of them is never dealt", tally));
    }

    void checkFittings(const Realm& realm) {
        if (realm.dwellerShares.size() > realm.dwellers.size())
            findings_.warn(at(realm.id, "dweller_shares"), "there are more shares than dwellers");
        if (realm.joins == realm.id)
            findings_.warn(at(realm.id, "joins"), "it joins only itself");
        if (realm.hazard.empty() && !realm.warning.empty())
            findings_.warn(at(realm.id, "warning"), "it is never given, because there is no hazard");
    }

    void checkEnd(const Gate& gate, bool onward) {
        const Place place = at(gate.id, onward ? "from" : "to");
        const Depths range = onward ? gate.from : gate.to;
        const bool built = gate.admitsHero();
        const auto hasGateThere = [&](const Gate& other) {
            return other.admitsHero() && range.overlaps(onward ? other.from : other.to);
        };
        if (range.first == 0)
            findings_.warn(place, "it has no depth, so this gate does nothing");
        else if (const int depth = firstVoidIn(range); built && depth > 0)
            error(place,
                  fmt::format("there is no level at depth {}: it is beyond the last, and no realm's", depth));
        else if (!built && std::ranges::none_of(pack_.gates, hasGateThere))
            findings_.warn(place, fmt::format("monsters use the hero's gates, and none {} there",
                                              onward ? "starts" : "ends"));
    }

    void checkGate(const Gate& gate) {
        checkEnd(gate, true);
        checkEnd(gate, false);
        const bool built = gate.admitsHero();
        if (built && gate.from.first > 0 && gate.from == gate.to && gate.from.first == gate.from.last)
            findings_.warn(at(gate.id, "to"), "it leads to the level that it starts from");
        if (gate.kindred && gate.travellers == Travellers::Hero)
            findings_.warn(at(gate.id, "kindred"), "it does nothing, because no monster takes this gate");
        if (gate.oneWay && !built)
            findings_.warn(at(gate.id, "one_way"), "it does nothing, because the hero cannot take this gate");
    }

    void checkPlacing(const ItemKind& kind) {
        if (const int depth = firstVoidIn(kind.placedOn); depth > 0)
            findings_.warn(at(kind.id, "placed_on"),
                           fmt::format("it may never be found: there is no level at depth {}", depth));
    }

    void checkRules() {
        const auto hasEnds = [](const Gate& gate) { return gate.from.first > 0 && gate.to.first > 0; };
        if (std::ranges::any_of(pack_.gates, hasEnds) && !rules_.gateTerrain)
            findings_.error(rule("gate_terrain"), "the pack has gates, so this must be set");
        if (!rules_.levelsPersist &&
            std::ranges::any_of(pack_.items, [](const ItemKind& kind) { return kind.placedOn.first > 0; }))
            findings_.warn(rule("levels_persist"),
                           "without it, a placed item that is left behind is made anew");
    }

    int placeOf(int depth) const { return last_ == 0 || depth <= last_ ? theDungeon : depth; }

    GateLegs waysIn(std::uint64_t seed) const {
        GateLegs ways;
        for (const Gate& gate : pack_.gates) {
            if (!gate.admitsHero() || gate.from.first == 0 || gate.to.first == 0)
                continue;
            const int from = placeOf(depthOfEnd(seed, gate, true));
            const int to = placeOf(depthOfEnd(seed, gate, false));
            ways.emplace(from, GateLeg{to, false});
            ways.emplace(to, GateLeg{from, gate.oneWay});
        }
        return ways;
    }

    /// The places in which something that commands gates is to be had.
    std::set<int> keyPlaces(const Presence& presence, std::uint64_t seed) const {
        const auto commands = [&](const auto& row) {
            return contains(row.traits, TraitWord::CommandsGates) && presence.has(row.id);
        };
        std::set<int> places;
        if (std::ranges::any_of(pack_.heroes, commands) || std::ranges::any_of(pack_.conditions, commands))
            places.insert(theDungeon);
        for (const ItemKind& kind : pack_.items) {
            if (!commands(kind))
                continue;
            int depth = kind.placedOn.first;
            while (depth < kind.placedOn.last &&
                   std::ranges::count(itemsPlacedOn(pack_, seed, depth), kind.id) == 0)
                ++depth;
            places.insert(placeOf(depth));
        }
        return places;
    }

    /// Adds the fault of each realm that the hero cannot get to and back from in one game.
    void followWays(const Presence& presence, std::uint64_t seed, Faults& faults) const {
        const GateLegs ways = waysIn(seed);
        const std::set<int> keys = keyPlaces(presence, seed);
        const auto findsKeyFrom = [&](int place) {
            const std::set<int> places = reachedFrom(place, ways, false);
            return std::ranges::any_of(keys, [&](int key) { return places.contains(key); });
        };
        const std::set<int> reached = reachedFrom(theDungeon, ways, findsKeyFrom(theDungeon));
        for (int depth = last_ + 1, farthest = farthestDepth(pack_); depth <= farthest; ++depth) {
            const Realm* const realm = realmAt(pack_, seed, depth);
            if (realm == nullptr)
                continue;
            if (!reached.contains(depth))
                faults[realm->id].emplace_back("no gate leads the hero here");
            else if (rules_.victory == Victory::ClimbOut &&
                     !reachedFrom(depth, ways, keys.contains(theDungeon) || findsKeyFrom(depth))
                          .contains(theDungeon))
                faults[realm->id].emplace_back(
                    "the hero has no way back: the gates lead one way, and nothing on it commands them");
        }
    }

    void checkWays() {
        const Presence presence(pack_, last_ > 0 ? last_ : deepestDepth);
        Faults faults;
        for (std::uint64_t seed = 0; seed < gamesTried; ++seed)
            followWays(presence, seed, faults);
        for (const auto& [realm, found] : faults)
            reportWay(pack_.realms[realm], found.front(), found.size() == gamesTried);
    }

    void reportWay(const Realm& realm, std::string_view fault, bool inEveryGame) {
        const auto prize = std::ranges::find_if(pack_.items, [&](const ItemKind& kind) {
            return realm.depths.contains(kind.placedOn.first) &&
                   (kind.id == rules_.victoryItem || contains(kind.traits, TraitWord::Ascends));
        });
        std::string text = (inEveryGame ? "" : "in some games, ") + std::string(fault);
        if (prize != pack_.items.end())
            text += fmt::format("; it holds {}, so the game cannot be won", printable(prize->name));
        findings_.warn(at(realm.id, "depths"), std::move(text));
    }

    int last_;
    bool sound_ = true; ///< Every realm and gate is at depths that exist.
};

} // namespace

void checkRealms(const Pack& pack, Findings& findings) {
    RealmChecker(pack, findings).run();
}

} // namespace yendor
