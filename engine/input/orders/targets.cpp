#include "engine/input/orders/targets.h"

#include "engine/input/describe/information.h"
#include "engine/input/lookup/places.h"
#include "engine/input/orders/needs.h"
#include "engine/play/senses.h"

namespace yendor {
namespace {

constexpr WordSet<Action> shots{Action::Throw, Action::ThrowAgain, Action::Zap, Action::Cast, Action::Apply};

auto nearness(Point cell, const HeroView& view) {
    return std::tuple(distance2(cell, view.position()), cell.y, cell.x);
}

/// Round the ends. With no `current`, the first or the last.
template <typename Value>
const Value& stepFrom(const std::vector<Value>& values, typename std::vector<Value>::const_iterator current,
                      int step) {
    if (current == values.end())
        return step > 0 ? values.front() : values.back();
    const auto count = std::ssize(values);
    return values[static_cast<std::size_t>((current - values.begin() + step + count) % count)];
}

/// 1 for the key of the next target, -1 for that of the previous, and otherwise 0.
int stepAskedBy(Key key, const HeroView& view) {
    const Action action = keymapOf(view).meaningOf(key).value_or(Meaning{}).action;
    return action == Action::NextTarget ? 1 : action == Action::PreviousTarget ? -1 : 0;
}

Reply cycleCursor(Point cursor, int step, const HeroView& view) {
    const std::vector<Target> targets = targetsInView(view);
    if (targets.empty())
        return {.notice = "Nothing of note is in view."};
    return {.cursor = stepFrom(targets, std::ranges::find(targets, cursor, &Target::at), step).at};
}

Reply fire(const Prompt& prompt, const HeroView& view) {
    const std::optional<Thing> monster = prompt.target ? monsterAt(*prompt.target, view) : std::nullopt;
    if (!monster)
        return {.notice = "There is no enemy to aim at. Choose a direction."};
    if (std::string why = whyNoShot(*monster, view, prompt.reach); !why.empty())
        return {.notice = std::move(why)};
    return {.answer = Answer{.direction = lineTo(monster->at, view)}};
}

} // namespace

std::vector<Thing> monstersToTarget(const HeroView& view) {
    std::vector<SensedMonster> sensed;
    Senses(view).monsters(sensed);
    std::vector<Thing> monsters = view.monsters();
    std::erase_if(monsters, [&](const Thing& monster) {
        return monster.segment ||
               !std::ranges::binary_search(sensed, monster.creature, {}, &SensedMonster::id);
    });
    std::ranges::sort(monsters, {}, [&](const Thing& monster) {
        return std::tuple(monster.stance != Stance::Hostile, !monster.inSight, nearness(monster.at, view));
    });
    return monsters;
}

std::vector<Target> targetsInView(const HeroView& view) {
    std::vector<Target> targets;
    for (const Thing& monster : monstersToTarget(view))
        targets.push_back({monster.at, monster.creature});
    ByCell listed(targets, view.bounds());
    const auto add = [&](std::vector<Point> cells) {
        std::ranges::sort(cells, {}, [&](Point cell) { return nearness(cell, view); });
        for (const Point cell : cells) {
            if (cell != view.position() && listed.find(cell) == nullptr)
                targets.push_back({cell});
        }
    };
    std::vector<Point> things;
    for (const Thing& thing : view.things()) {
        if (thing.inSight && (thing.kind == ThingKind::Item || thing.kind == ThingKind::Trap))
            things.push_back(thing.at);
    }
    add(std::move(things));
    add(knownExits(view, false));
    add(knownExits(view, true));
    return targets;
}

std::string whyNoShot(const Thing& monster, const HeroView& view, int reach) {
    const std::string name = monsterPhrase(monster, view.pack());
    const Direction direction = lineTo(monster.at, view);
    if (direction == Direction::None)
        return capitalized(fmt::format("{} is not in line: a shot goes straight or diagonally.", name));
    if (std::ranges::count(view.aimPath(direction), monster.at) == 0)
        return fmt::format("Something is between you and {}.", name);
    if (reach > 0 && stepsBetween(monster.at, view.position()) > reach)
        return capitalized(fmt::format("{} is out of range.", name));
    return {};
}

std::optional<Target> Targeting::chosen(const HeroView& view) const {
    if (!chosen_ || !chosen_->creature)
        return chosen_;
    const std::optional<Thing> monster = remembered(view);
    return monster ? std::optional(Target{monster->at, monster->creature}) : std::nullopt;
}

std::optional<Thing> Targeting::remembered(const HeroView& view) const {
    if (!last_)
        return std::nullopt;
    const std::vector<Thing> monsters = monstersToTarget(view);
    const auto monster = std::ranges::find(monsters, last_, &Thing::creature);
    return monster == monsters.end() ? std::nullopt : std::optional(*monster);
}

bool Targeting::cycle(int step, const HeroView& view) {
    const std::vector<Target> targets = targetsInView(view);
    if (targets.empty())
        return false;
    const std::optional<Target> current = chosen(view);
    chosen_ = stepFrom(targets, current ? std::ranges::find(targets, *current) : targets.end(), step);
    if (chosen_->creature)
        last_ = chosen_->creature;
    return true;
}

Order Targeting::direct(Order order, const HeroView& view) {
    const std::optional<Target> target = chosen(view);
    // Reading about a monster is no reason to lose it.
    if (order.action != Action::Recall && !(order.action == Action::Interact && target && target->creature))
        drop();
    if (!target || order.at || order.hasDirection())
        return order;
    if (order.action == Action::Interact)
        order.action = target->creature ? Action::Recall : Action::Travel;
    const bool atMonster =
        shots.has(order.action) || order.action == Action::Recall || order.action == Action::NameMonster;
    if (order.action == Action::Travel || (atMonster && target->creature))
        order.at = target->at;
    return order;
}

std::optional<Thing> Targeting::likeliest(const HeroView& view, int reach) const {
    std::vector<Thing> monsters = monstersToTarget(view);
    // A friend that has only been looked at must not draw the next shot.
    std::erase_if(monsters, [](const Thing& monster) { return monster.stance != Stance::Hostile; });
    const auto best = std::ranges::min_element(monsters, {}, [&](const Thing& monster) {
        return std::pair(!whyNoShot(monster, view, reach).empty(), monster.creature != last_);
    });
    return best == monsters.end() ? std::nullopt : std::optional(*best);
}

void Targeting::preselect(Prompt& prompt, const HeroView& view) const {
    // With a pack's bare keys, Enter means here what it always has.
    if (prompt.kind != PromptKind::Direction || !prompt.aiming || !keymapOf(view).preset())
        return;
    const std::optional<Thing> monster = chosen_ ? remembered(view) : likeliest(view, prompt.reach);
    if (!monster)
        return;
    prompt.target = monster->at;
    prompt.remark = whyNoShot(*monster, view, prompt.reach);
    if (!prompt.remark.empty())
        return;
    prompt.inLine = true;
    prompt.remark = fmt::format("Aiming at {}.", monsterPhrase(*monster, view.pack()));
}

Reply Targeting::cycleShots(const Prompt& prompt, int step, const HeroView& view) {
    std::vector<Thing> monsters = monstersToTarget(view);
    std::erase_if(monsters,
                  [&](const Thing& monster) { return !whyNoShot(monster, view, prompt.reach).empty(); });
    if (monsters.empty())
        return {.notice = "No monster is in line: a shot goes straight or diagonally."};
    const Point current = prompt.target.value_or(view.position());
    const Thing& next = stepFrom(monsters, std::ranges::find(monsters, current, &Thing::at), step);
    chosen_ = {next.at, next.creature};
    last_ = next.creature;
    return {};
}

std::optional<Reply> Targeting::read(const Prompt& prompt, Key key, const HeroView& view) {
    const int step = stepAskedBy(key, view);
    if (prompt.kind == PromptKind::Cell && step != 0)
        return cycleCursor(prompt.cursor, step, view);
    if (prompt.kind != PromptKind::Direction || !prompt.aiming || !keymapOf(view).preset())
        return std::nullopt;
    if (step != 0)
        return cycleShots(prompt, step, view);
    if (key.code == Key::enter)
        return fire(prompt, view);
    // A click on a monster that is out of line would waste the shot.
    const std::optional<Thing> clicked = key.cell ? monsterAt(*key.cell, view) : std::nullopt;
    if (clicked && lineTo(clicked->at, view) == Direction::None)
        return Reply{.notice = whyNoShot(*clicked, view)};
    return std::nullopt;
}

void Targeting::note(const Command& command, const HeroView& view) {
    constexpr WordSet<CommandKind> aimed{CommandKind::Throw, CommandKind::Use, CommandKind::Cast,
                                         CommandKind::Answer};
    if (command.kind != CommandKind::Pause)
        drop();
    if (!aimed.has(command.kind) || command.direction == Direction::None)
        return;
    if (command.kind == CommandKind::Throw) {
        thrown_ = command.item;
        thrownKind_ = chosenItem({.item = command.item}, view).kind;
    }
    const std::vector<Point> path = view.aimPath(command.direction);
    if (const std::optional<Thing> struck = path.empty() ? std::nullopt : monsterAt(path.back(), view))
        last_ = struck->creature;
}

/// Until something has been thrown, whatever comes in bundles: first what suits the weapon in hand.
ItemId Targeting::missile(const HeroView& view) const {
    const Pack& pack = view.pack();
    std::vector<PackEntry> carried = view.inventory();
    if (std::ranges::count(carried, thrown_, &PackEntry::id) > 0)
        return thrown_;
    std::erase_if(carried, [&](const PackEntry& entry) {
        return !entry.kind || entry.slot || (thrown_ ? entry.kind != thrownKind_ : !isMissile(entry, pack));
    });
    const std::vector<PackEntry> inHand = itemsInUse(view, SlotRole::Weapon);
    const auto best = std::ranges::min_element(carried, {}, [&](const PackEntry& entry) {
        const ItemKindId launcher = pack.items[entry.kind].launcher;
        return !launcher ? 1 : std::ranges::count(inHand, launcher, &PackEntry::kind) > 0 ? 0 : 2;
    });
    return best == carried.end() ? ItemId{} : best->id;
}

std::string Targeting::throwAgain(Order& order, const HeroView& view) const {
    order.action = Action::Throw;
    order.item = missile(view);
    if (!order.item)
        return thrown_ ? "You have no more of what you last threw." : "You have no missile to throw.";
    const int reach = view.pack().rules.throwRange;
    const std::optional<Thing> monster = order.at ? monsterAt(*order.at, view) : likeliest(view, reach);
    if (!monster)
        return "There is no enemy in view to throw at.";
    order.direction = lineTo(monster->at, view);
    return whyNoShot(*monster, view, reach);
}

std::string takeAim(Order& order, const HeroView& view) {
    if (!order.at || !shots.has(order.action))
        return {};
    const Prompt prompt = promptFor(order, view);
    if (prompt.kind != PromptKind::Direction)
        return {};
    const Point cell = *std::exchange(order.at, std::nullopt);
    const std::optional<Thing> monster = monsterAt(cell, view);
    std::string why = monster ? whyNoShot(*monster, view, prompt.reach) : "";
    if (why.empty())
        order.direction = lineTo(cell, view);
    return why;
}

} // namespace yendor
