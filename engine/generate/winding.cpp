// The tunnels of a chain.
#include "engine/generate/workings.h"

namespace yendor {
namespace {

/// A tunnel does not end at an older one until it is more than this from its room.
constexpr int wellUnderWay = 10;
/// It is lost once it has taken this many times the steps that cross the map both ways.
constexpr int patience = 8;

/// Digs one tunnel, from a room toward another.
class Miner {
public:
    Miner(Workings& works, Point from, Point to, Roller& roll)
        : works_(works), rules_(works.pack.rules), parts_(works.parts), roll_(roll), from_(from), to_(to),
          at_(from) {}

    /// Whether it has reached that room, or an older tunnel.
    bool dig() {
        const Grid<RegionId>& regionAt = works_.site.map.regionAt;
        bool joined = false;
        heading_ = homeward();
        for (int left = patience * (parts_.width() + parts_.height()); left > 0 && !joined; --left) {
            const bool wasDigging = parts_[at_] == Part::Digging;
            steer();
            joined = regionAt[at_] == regionAt[to_] ||
                     (wasDigging && parts_[at_] == Part::Tunnel && stepsBetween(at_, from_) > wellUnderWay &&
                      roll_.chance(rules_.tunnelStopChance, "tunnel ends"));
        }
        for (const Point cell : dug_)
            parts_[cell] = Part::Tunnel;
        return joined;
    }

private:
    /// Along one axis or the other, and more often the one with farther to go.
    Point homeward() {
        const Point way = to_ - at_;
        const Point step = stepAlong(way);
        const bool across = roll_.below(std::abs(way.x) + std::abs(way.y), "heading") < std::abs(way.x);
        return across ? Point{step.x, 0} : Point{0, step.y};
    }

    Point aside() {
        const Point left{heading_.y, -heading_.x};
        return roll_.below(2, "heading") == 0 ? left : -left;
    }

    /// Takes a step, or turns aside from what is in the way.
    void steer() {
        if (joinNeighbour())
            return;
        if (!std::exchange(justTurned_, false) && roll_.chance(rules_.tunnelTurnChance, "tunnel turns")) {
            const Point wanted =
                roll_.chance(rules_.tunnelStrayChance, "tunnel strays") ? aside() : homeward();
            const Point next = wanted == -heading_ ? aside() : wanted;
            justTurned_ = next != heading_;
            heading_ = next;
        }
        if (advance())
            return;
        const Point side = aside();
        for (const Point way : {side, -side, -heading_}) {
            heading_ = way;
            if (advance())
                return;
        }
    }

    /// A tunnel that has come up against an older one goes into it, and does not run alongside.
    bool joinNeighbour() {
        if (parts_[at_] != Part::Digging || at_ != dug_.back() || std::exchange(lastJoined_, at_) == at_)
            return false;
        const auto* const way = std::ranges::find_if(straightSteps, [&](Point step) {
            return step != -heading_ && parts_[at_ + step] == Part::Tunnel;
        });
        if (way == straightSteps.end())
            return false;
        heading_ = *way;
        return advance();
    }

    bool advance() {
        const Point next = at_ + heading_;
        switch (parts_[next]) {
        case Part::Spared: return false;
        case Part::Wall: return pierce(next);
        case Part::Entrance: return pass(next);
        case Part::Rock:
            if (widens(next) || loops(next))
                return false;
            break;
        default: break;
        }
        enter(next);
        return true;
    }

    void enter(Point cell) {
        at_ = cell;
        if (parts_[cell] == Part::Rock) {
            works_.set(cell, Part::Digging, rules_.corridorTerrain);
            dug_.push_back(cell);
        }
    }

    bool isTunnel(Point cell) const { return parts_[cell] == Part::Tunnel || parts_[cell] == Part::Digging; }

    /// Whether digging a cell would leave a tunnel two cells wide.
    bool widens(Point cell) const {
        constexpr std::array<Point, 4> corners{{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}};
        return std::ranges::any_of(corners, [&](Point step) {
            return isTunnel(cell + step) && isTunnel(cell + Point{step.x, 0}) &&
                   isTunnel(cell + Point{0, step.y});
        });
    }

    /// Whether digging a cell would bring this tunnel round to meet itself.
    bool loops(Point cell) const {
        return std::ranges::any_of(straightSteps, [&](Point step) {
            return cell + step != at_ && parts_[cell + step] == Part::Digging;
        });
    }

    /// Whether the next step but one comes out on the other side of a room's wall.
    bool crosses(Point wall) const {
        const Point beyond = wall + heading_;
        if (parts_[at_] != Part::Floor)
            return parts_[beyond] == Part::Floor;
        return isTunnel(beyond) || (parts_[beyond] == Part::Rock && !widens(beyond));
    }

    bool pass(Point entrance) {
        if (!crosses(entrance))
            return false;
        enter(entrance + heading_);
        return true;
    }

    /// No entrance is made beside another.
    bool pierce(Point wall) {
        if (std::ranges::any_of(allSteps,
                                [&](Point step) { return parts_[wall + step] == Part::Entrance; }) ||
            !pass(wall))
            return false;
        works_.set(wall, Part::Entrance, rules_.archwayTerrain.orElse(rules_.doorTerrain));
        return true;
    }

    Workings& works_;
    const Rules& rules_;
    Grid<Part>& parts_;
    Roller& roll_;
    Point from_;
    Point to_;
    Point at_;
    Point heading_;
    Point lastJoined_;
    bool justTurned_ = false; ///< It goes two cells before it turns again, so as not to leave a staircase.
    std::vector<Point> dug_;
};

} // namespace

bool windTunnels(Workings& works, Roller& roll) {
    // The rooms were built in a random order. Each tunnel runs back to those that are joined already, so it
    // can end at any older one, and the last closes the ring.
    const std::vector<Point>& hearts = works.hearts;
    bool joined = true;
    for (std::size_t room = 1; room < hearts.size(); ++room)
        joined = Miner(works, hearts[room], hearts[room - 1], roll).dig() && joined;
    if (hearts.size() > 2)
        Miner(works, hearts.front(), hearts.back(), roll).dig();
    return joined;
}

} // namespace yendor
