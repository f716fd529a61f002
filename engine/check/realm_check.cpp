// Realms, the gates between them, and the items that are placed by depth.

#include "engine/check/findings.h"
#include "engine/check/itinerary.h"
#include "engine/check/presence.h"
#include "engine/world/geography.h"

#include <set>

namespace yendor {
namespace {

/// The ends of gates are drawn for each game, so the ways are followed in so many.
constexpr std::uint64_t gamesTried = 24;
/// Stands for every depth of the dungeon proper, since stairs join them.
constexpr int theDungeon = 0;

class RealmChecker {
public:
    RealmChecker(const Pack& pack, Findings& findings)
        : pack_(pack), last_(pack.rules.lastDepth), findings_(findings) {}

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
    void error(Place place, std::string text) {
        findings_.error(std::move(place), std::move(text));
        sound_ = false;
    }

    bool isRealm(int depth) const {
        return std::ranges::any_of(pack_.realms,
                                   [&](const Realm& each) { return each.depths.contains(depth); });
    }

    /// The first depth of a range at which there is no level; 0 if there is none such.
    int firstVoidIn(Depths range) const {
        if (last_ == 0)
            return 0;
        const int end = range.endless() ? range.first : range.last;
        for (int depth = std::max(range.first, last_ + 1); depth <= end; ++depth) {
            if (!isRealm(depth))
                return depth;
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
        const Realm& first = *std::ranges::find_if(pack_.realms, [&](const Realm& other) {
            return other.depths.contains(range.first) || range.contains(other.depths.first);
        });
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
        const bool built = gate.travellers != Travellers::Monsters;
        const auto hasGateThere = [&](const Gate& other) {
            const Depths ends = onward ? other.from : other.to;
            return other.travellers != Travellers::Monsters &&
                   (range.contains(ends.first) || ends.contains(range.first));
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
        const bool built = gate.travellers != Travellers::Monsters;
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
        if (std::ranges::any_of(pack_.gates, hasEnds) && !pack_.rules.gateTerrain)
            findings_.error(rule("gate_terrain"), "the pack has gates, so this must be set");
        if (!pack_.rules.levelsPersist &&
            std::ranges::any_of(pack_.items, [](const ItemKind& kind) { return kind.placedOn.first > 0; }))
            findings_.warn(rule("levels_persist"),
                           "without it, a placed item that is left behind is made anew");
    }

    int placeOf(int depth) const { return last_ == 0 || depth <= last_ ? theDungeon : depth; }

    /// Where gates can take the hero from one place, by any number of them.
    std::set<int> reachedFrom(int place, std::uint64_t seed, bool commandsGates) const {
        std::set<int> reached{place};
        for (std::size_t known = 0; std::exchange(known, reached.size()) < reached.size();) {
            for (const Gate& gate : pack_.gates) {
                if (gate.travellers == Travellers::Monsters || gate.from.first == 0 || gate.to.first == 0)
                    continue;
                const int from = placeOf(depthOfEnd(seed, gate, true));
                const int to = placeOf(depthOfEnd(seed, gate, false));
                if (reached.contains(from) || (reached.contains(to) && (commandsGates || !gate.oneWay)))
                    reached.insert({from, to});
            }
        }
        return reached;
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

    /// Empty if the hero can get there and back.
    std::string_view faultOf(int depth, std::uint64_t seed, const std::set<int>& keys) const {
        const auto hasKeyAmong = [&](const std::set<int>& places) {
            return std::ranges::any_of(keys, [&](int key) { return places.contains(key); });
        };
        const bool crowned = hasKeyAmong(reachedFrom(theDungeon, seed, false));
        if (!reachedFrom(theDungeon, seed, crowned).contains(depth))
            return "no gate leads the hero here";
        const bool mustReturn = pack_.rules.victory == Victory::ClimbOut;
        const bool canReturn = keys.contains(theDungeon) || hasKeyAmong(reachedFrom(depth, seed, false));
        if (mustReturn && !reachedFrom(depth, seed, canReturn).contains(theDungeon))
            return "the hero has no way back: the gates lead one way, and nothing on it commands them";
        return {};
    }

    void checkWays() {
        const Presence presence(pack_, last_ > 0 ? last_ : deepestDepth);
        std::map<RealmId, std::vector<std::string_view>> faults;
        for (std::uint64_t seed = 0; seed < gamesTried; ++seed) {
            const std::set<int> keys = keyPlaces(presence, seed);
            for (const Realm& realm : pack_.realms) {
                const int depth = depthOfRealm(pack_, seed, realm.id);
                if (const std::string_view fault = depth > 0 ? faultOf(depth, seed, keys) : "";
                    !fault.empty())
                    faults[realm.id].push_back(fault);
            }
        }
        for (const auto& [realm, found] : faults)
            reportWay(pack_.realms[realm], found.front(), found.size() == gamesTried);
    }

    void reportWay(const Realm& realm, std::string_view fault, bool inEveryGame) {
        const auto prize = std::ranges::find_if(pack_.items, [&](const ItemKind& kind) {
            return realm.depths.contains(kind.placedOn.first) &&
                   (kind.id == pack_.rules.victoryItem || contains(kind.traits, TraitWord::Ascends));
        });
        std::string text = (inEveryGame ? "" : "in some games, ") + std::string(fault);
        if (prize != pack_.items.end())
            text += fmt::format("; it holds {}, so the game cannot be won", printable(prize->name));
        findings_.warn(at(realm.id, "depths"), std::move(text));
    }

    const Pack& pack_;
    int last_;
    Findings& findings_;
    bool sound_ = true; ///< Every realm and gate is at depths that exist.
};

} // namespace

void checkRealms(const Pack& pack, Findings& findings) {
    RealmChecker(pack, findings).run();
}

} // namespace yendor
