#include "engine/bot/decision.h"

#include "engine/play/counter.h"
#include "engine/world/naming.h"

#include <fmt/format.h>

namespace yendor {
namespace {

struct Wording {
    Intent intent;
    std::string_view aim;
    std::string_view reason;
};

constexpr auto wordings = std::to_array<Wording>({
    {Intent::Endure, "Helpless", "Nothing can be done until it passes."},
    {Intent::Answer, "Answering", "The game is waiting for an answer, and this one gains most."},
    {Intent::Identify, "Identifying an item", "You carry something that is worth knowing before it is used."},
    {Intent::WipeOut, "Wiping out a kind of monster",
     "The depths ahead will be safer without their worst monster."},
    {Intent::Fight, "Fighting {monster}", "Of all that is within reach, {monster} is the one to kill first."},
    {Intent::FightUnseen, "Fighting something unseen", "Its blows show that it is most likely there."},
    {Intent::Ambush, "Waiting for {monster}", "If {monster} has to close in, you strike first."},
    {Intent::Hunt, "Attacking {monster}", "What {monster} has to give is worth the fight."},
    {Intent::Shoot, "Shooting at {monster}", "Every hit from here shortens the fight with {monster}."},
    {Intent::TakeAim, "Getting ready to shoot",
     "A long, clear line gives several shots before {monster} arrives."},
    {Intent::SaveArmor, "Saving the armour from rust",
     "The touch of {monster} harms armour more than it harms you."},
    {Intent::FallBack, "Falling back from {monster}",
     "There is a better place to meet {monster}, and time to get there."},
    {Intent::Run, "Running from {monster}",
     "While you keep ahead of {monster} you take no blows, and you heal."},
    {Intent::Escape, "Escaping by the stairs", "No monster can follow you to another level."},
    {Intent::Heal, "Healing", "The next few blows could kill you."},
    {Intent::Teleport, "Teleporting away", "Almost anywhere is better than here."},
    {Intent::Disable, "Disabling {monster}",
     "That does more for your chances against {monster} than a blow would."},
    {Intent::Blast, "Blasting {monster}", "That does more harm to {monster} than a blow would."},
    {Intent::Prepare, "Preparing for {monster}", "It turns the fight with {monster} your way."},
    {Intent::Shelter, "Taking shelter", "No monster will strike whoever stands on {item}."},
    {Intent::Eat, "Eating", "Hunger will soon make you faint."},
    {Intent::Rest, "Resting",
     "You are hurt, and nothing is attacking. The stairs are the safest place to rest."},
    {Intent::Recover, "Waiting to recover", "You can do little of use in this state."},
    {Intent::Equip, "Changing equipment", "Something that you carry would serve better than what is in use."},
    {Intent::Discard, "Making room in the pack", "The pack is full, and {item} is worth least."},
    {Intent::Improve, "Using {item}", "It does lasting good, and nothing is attacking."},
    {Intent::Cure, "Using {item}", "It ends something that is holding you back."},
    {Intent::Survey, "Looking for the stairs",
     "This level is too dangerous to grope through, and {item} will show more of it."},
    {Intent::TryItem, "Trying {item}", "Of all that {item} may be, more would help than harm."},
    {Intent::TestAtWall, "Testing a wand on a wall",
     "Many wands show themselves against a wall, and from four paces no bolt bounces back."},
    {Intent::TestAtMonster, "Testing a wand on {monster}",
     "What becomes of {monster}, and how fast it then moves, shows what the wand is."},
    {Intent::Fetch, "Fetching {object}", "It is the nearest thing worth having."},
    {Intent::Explore, "Exploring", "That way lies the nearest ground that you have not seen."},
    {Intent::Search, "Searching for a secret way",
     "That is the likeliest place for one, given what has been searched."},
    {Intent::Linger, "Waiting for wanderers",
     "There is food to spare, and this is a safe place to gain experience."},
    {Intent::Descend, "Heading down", "Nothing left on this level is worth its risk."},
    {Intent::Climb, "Climbing", "What you need now lies above."},
    {Intent::ReachGoal, "Heading for the goal", "It is the shortest open way there."},
    {Intent::HoldOut, "Holding out", "Staying alive is all that the goal asks."},
    {Intent::Patrol, "Patrolling", "What you seek is not where you have looked, and may be on the move."},
    {Intent::Ward, "Writing the ward word",
     "Few monsters will strike whoever stands on it, and a blow could cost dear."},
    {Intent::Evade, "Stepping out of line", "A monster here strikes from afar, but only in a straight line."},
    {Intent::Struggle, "Struggling free", "You can go nowhere until you are loose."},
    {Intent::Lighten, "Lightening the load", "You carry too much, and {item} is worth least for its weight."},
    {Intent::Gather, "Picking up {object}", "It is worth its weight."},
    {Intent::Feast, "Eating a corpse", "You saw it die just now, and it will do more good than harm."},
    {Intent::Labor, "Working", "Nothing is attacking, and the work is not done."},
    {Intent::Wait, "Waiting for {monster} to move", "It is in the way, and is not to be struck."},
    {Intent::MakeWay, "Making way", "There is no room to pass here."},
    {Intent::Buy, "Buying {object}", "You need it, and may have the price."},
    {Intent::Sell, "Selling {item}", "The gold will buy something that you need more."},
    {Intent::Settle, "Settling up", "Nothing unpaid should leave the shop."},
    {Intent::Obey, "Obeying {monster}", "It will lead out whoever carries no gold."},
    {Intent::Push, "Shifting an obstacle", "It bars the way, or may hide something."},
    {Intent::Dig, "Digging", "That is quicker than any way that you know."},
    {Intent::Wish, "Wishing", "Nothing else would add as much to your chances."},
    {Intent::Recoup, "Resting", "Nothing is attacking, and rest brings back health and mana."},
    {Intent::Refuel, "Tending the light", "It will soon go out."},
    {Intent::Illumine, "Lighting the room", "That is quicker and safer than groping through it."},
    {Intent::Recall, "Travelling by recall", "It saves the long walk between the town and the depths."},
    {Intent::Shop, "Going round the shops", "One of them may buy your spoils, or sell what you need."},
    {Intent::Retire, "Retiring", "The deed is done, and the game is won."},
    {Intent::Study, "Studying {item}", "A spell can be cast again and again, and a scroll read only once."},
    {Intent::PayToll, "Paying the toll", "That is cheaper than a fight, and safer than the water."},
    {Intent::Cross, "Heading for the gate", "What you need now lies beyond it."},
    {Intent::Flee, "Making for the way out",
     "There is no end to what is coming, so only what bars the way is worth a blow."},
    {Intent::StepClear, "Stepping clear", "The ground here does harm to whoever stays on it."},
});

consteval bool coversEveryIntentInOrder() {
    std::size_t index = 0;
    return wordings.back().intent == Intent::StepClear &&
           std::ranges::all_of(wordings, [&](const Wording& each) {
               return static_cast<std::size_t>(each.intent) == index++;
           });
}
static_assert(coversEveryIntentInOrder());

std::string monsterText(const Decision& decision, const HeroView& view) {
    const Monster& monster = view.pack().monsters[decision.monster];
    return decision.monster ? withThe(monster.name, monster.naming) : "the monster";
}

std::vector<PackEntry> withinReach(const HeroView& view) {
    std::vector<PackEntry> entries = view.inventory();
    std::ranges::copy(view.underfoot(), std::back_inserter(entries));
    return entries;
}

std::string itemText(ItemId item, const HeroView& view) {
    for (const PackEntry& entry : item ? withinReach(view) : std::vector<PackEntry>()) {
        if (entry.id == item)
            return (entry.count > 1 ? "one of the " : "the ") + entry.name;
    }
    return "it";
}

std::string objectText(const Decision& decision, const HeroView& view) {
    const ItemClass& itemClass = view.pack().classes[decision.object];
    if (!decision.object)
        return "something";
    const bool uncounted =
        !itemClass.article || itemClass.kept == Keeping::Purse || itemClass.use == Use::Eat;
    return uncounted ? itemClass.name : withArticle(itemClass.name);
}

std::string worded(std::string_view text, const Decision& decision, const HeroView& view) {
    const std::string monster = monsterText(decision, view);
    const SpellId spell = decision.command.spell;
    const std::string item = spell ? view.pack().spells[spell].name : itemText(decision.item, view);
    const std::string object = objectText(decision, view);
    return filledIn(
        text, std::array{Blank{"{monster}", monster}, Blank{"{item}", item}, Blank{"{object}", object}});
}

std::string useText(const Command& command, const HeroView& view) {
    constexpr std::array<std::string_view, words<Use>.size()> verbs{"Use", "Drink", "Read", "Eat",
                                                                    "Zap", "Apply", "Pour"};
    Use use = Use::None;
    for (const PackEntry& entry : withinReach(view))
        use = entry.id == command.item ? view.pack().classes[entry.itemClass].use : use;
    const std::string way = command.down ? " down"
                            : command.direction == Direction::None
                                ? ""
                                : fmt::format(" {}", nameOf(command.direction));
    return fmt::format("{} {}{}", verbs[static_cast<std::size_t>(use)], itemText(command.item, view), way);
}

std::string castText(const Command& command, const HeroView& view) {
    const std::string text = "Cast " + view.pack().spells[command.spell].name;
    return command.direction == Direction::None ? text
                                                : fmt::format("{} {}", text, nameOf(command.direction));
}

std::string wayText(const HeroView& view, const char* byStairs) {
    return std::ranges::count(view.gates(), view.position(), &GateView::at) > 0 ? "Go through the gate"
                                                                                : byStairs;
}

std::string wareText(ItemId ware, const HeroView& view) {
    const Counter counter = view.counter().value_or(Counter{});
    for (const CounterLine& line : counter.stock) {
        if (line.quote.item == ware)
            return (line.entry.count > 1 ? "one of the " : "the ") + line.entry.name;
    }
    return "it";
}

std::string answerText(const Decision& decision, const HeroView& view) {
    const Command& command = decision.command;
    if (decision.intent == Intent::Retire)
        return "Retire";
    if (command.item)
        return "Choose " + itemText(command.item, view);
    if (command.monster)
        return "Choose " + monsterText(decision, view);
    if (!command.text.empty())
        return fmt::format("Answer \"{}\"", command.text);
    if (command.at)
        return "Choose the stairs";
    if (command.count > 0)
        return fmt::format("Choose depth {}", command.count);
    return command.direction != Direction::None ? fmt::format("Aim {}", nameOf(command.direction))
                                                : "Give no answer";
}

} // namespace

std::string aimText(const Decision& decision, const HeroView& view) {
    return worded(wordings[static_cast<std::size_t>(decision.intent)].aim, decision, view);
}

std::string adviceText(const Decision& decision, const HeroView& view) {
    const Command& command = decision.command;
    const std::string item = itemText(command.item, view);
    const bool strikes = decision.intent == Intent::Fight || decision.intent == Intent::FightUnseen;
    const bool wields = view.pack().slots[command.slot].role == SlotRole::Weapon;
    switch (command.kind) {
    case CommandKind::Step:
    case CommandKind::StepOver:
        return fmt::format("{} {}", strikes ? "Strike" : "Step", nameOf(command.direction));
    case CommandKind::Search: return decision.intent == Intent::Search ? "Search" : "Search, to pass a turn";
    case CommandKind::Descend: return wayText(view, "Go down the stairs");
    case CommandKind::Ascend: return wayText(view, "Go up the stairs");
    case CommandKind::Study: return "Study " + item;
    case CommandKind::Use: return useText(command, view);
    case CommandKind::Throw: return fmt::format("Throw {} {}", item, nameOf(command.direction));
    case CommandKind::Equip: return (wields ? "Wield " : "Put on ") + item;
    case CommandKind::Unequip: return "Take off " + item;
    case CommandKind::Drop: return "Drop " + item;
    case CommandKind::PickUp: return "Pick up " + item;
    case CommandKind::DropGold: return "Drop your gold";
    case CommandKind::Pay: return "Pay";
    case CommandKind::Engrave: return fmt::format("Write {} in the dust", view.pack().rules.wardWord);
    case CommandKind::Rest: return "Rest";
    case CommandKind::Cast: return castText(command, view);
    case CommandKind::Buy: return "Buy " + wareText(command.item, view);
    case CommandKind::Sell: return "Sell " + item;
    case CommandKind::Quit: return "Retire";
    case CommandKind::Labor: return "Keep at it";
    case CommandKind::Answer: return answerText(decision, view);
    default: return "Wait";
    }
}

std::string reasonText(const Decision& decision, const HeroView& view) {
    std::string reason = worded(wordings[static_cast<std::size_t>(decision.intent)].reason, decision, view);
    if (decision.risk > 0)
        reason += fmt::format(" A fight to the end would kill you about {} in 100.",
                              counted(decision.risk, "time"));
    return reason;
}

} // namespace yendor
