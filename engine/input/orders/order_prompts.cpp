// What an order asks, one thing at a time.
#include "engine/input/activities/activity.h"
#include "engine/input/describe/information.h"
#include "engine/input/lookup/ahead.h"
#include "engine/input/lookup/perils.h"
#include "engine/input/lookup/places.h"
#include "engine/input/orders/casting.h"
#include "engine/input/orders/deeds.h"
#include "engine/input/orders/needs.h"
#include "engine/input/orders/trading.h"
#include "engine/play/senses.h"

namespace yendor {
namespace {

/// Empty for an action that takes no direction.
std::string_view directionQuestion(Action action) {
    switch (action) {
    case Action::Step:
    case Action::StepOver: return "Step which way?";
    case Action::Run:
    case Action::CarefulRun:
    case Action::CarefulRunOverPrefix:
    case Action::CarefulRunPrefix: return "Run which way?";
    case Action::Fight:
    case Action::FightToDeath: return "Fight which way?";
    case Action::Zap: return "Zap which way?";
    case Action::Throw: return "Throw which way?";
    case Action::NameTrap: return "Which way is the trap?";
    case Action::Apply: return "Use it which way?";
    case Action::Cast: return "Cast it which way?";
    case Action::Open: return "Open which way?";
    case Action::Close: return "Close which way?";
    case Action::Tunnel:
    case Action::TunnelToward: return "Tunnel which way?";
    default: return {};
    }
}

Prompt directionPrompt(const Order& order, const HeroView& view) {
    const std::string_view text = directionQuestion(order.action);
    if (text.empty() || order.hasDirection())
        return {};
    if (order.action == Action::Cast && !chosenSpell(order, view).aimed)
        return {};
    constexpr WordSet<Action> shots{Action::Throw, Action::Zap, Action::Cast};
    Prompt prompt{.kind = PromptKind::Direction,
                  .text = std::string(text),
                  .aiming = shots.has(order.action),
                  .reach = order.action == Action::Throw ? view.pack().rules.throwRange : 0};
    const bool itemFirst = view.pack().rules.itemBeforeDirection;
    if (order.action != Action::Apply && !(itemFirst && order.action == Action::Zap))
        return prompt;
    const PackEntry tool = chosenItem(order, view);
    if (tool.aimsDown)
        prompt.choices = {{keymapOf(view).keyFor({Action::Descend}).value_or(KeyCode{U'>'}).code, "Down"}};
    return tool.aimed ? prompt : Prompt{};
}

Prompt itemPrompt(const Order& order, const HeroView& view) {
    const ItemNeed* need = itemNeedOf(order.action);
    if (need == nullptr || order.hasItem())
        return {};
    if (order.action == Action::Eat) {
        if (const std::vector<PackEntry> meals = mealsUnderfoot(view); order.mealsPassed < meals.size()) {
            const PackEntry& meal = meals[order.mealsPassed];
            return {.kind = PromptKind::Choice,
                    .text = fmt::format("Eat the {} lying here?", meal.name),
                    .choices = {{.key = U'y', .label = "Yes", .item = meal.id}, {U'n', "No"}}};
        }
    }
    return {.kind = PromptKind::Item,
            .text = capitalized(fmt::format("{} what?", need->verb)),
            .items = candidates(*need, view),
            .choices = standIns(order.action, view),
            .aiming = order.direction != Direction::None,
            .aimed = order.direction,
            .counts = order.action == Action::Drop && view.pack().rules.stacksTakeOnePlace,
            .equips = need->command == CommandKind::Equip};
}

Prompt slotPrompt(const Order& order, const HeroView& view) {
    const std::vector<SlotId> slots = slotsFor(order, view);
    if (slots.size() < 2 || (order.item && roleEmptiedBy(order.action)))
        return {};
    std::vector<Choice> choices;
    for (const SlotId id : slots) {
        const std::string& name = view.pack().slots[id].name;
        choices.push_back({name.empty() ? char32_t{} : fromUtf8(name).front(), name});
    }
    return {.kind = PromptKind::Choice,
            .text = roleEmptiedBy(order.action) ? "Take it from where?" : "Put it where?",
            .choices = withDistinctKeys(std::move(choices))};
}

Prompt takeOffPrompt(const HeroView& view) {
    Prompt prompt{.kind = PromptKind::Item, .text = "Take off what?"};
    for (const PackEntry& entry : itemsInUse(view, SlotRole::Armor))
        prompt.items.push_back(entry.id);
    return prompt.items.size() > 1 ? prompt : Prompt{};
}

Prompt optionsPrompt(const HeroView& view) {
    std::vector<Choice> choices;
    for (const Preference preference : offeredPreferences(view))
        choices.push_back({.label = describePreference(preference, view.prefers(preference))});
    return {.kind = PromptKind::Choice,
            .text = "Switch which option?",
            .choices = withDistinctKeys(std::move(choices))};
}

/// After the classes comes whatever is unpaid.
Prompt classPrompt(const HeroView& view) {
    std::vector<Choice> choices;
    for (const ClassId id : carriedClasses(view))
        choices.push_back({view.pack().classes[id].glyph, view.pack().classes[id].name});
    if (std::ranges::any_of(view.inventory(), [](const PackEntry& entry) { return entry.price > 0; }))
        choices.push_back({U'u', "unpaid"});
    return {.kind = PromptKind::Choice,
            .text = "List which class?",
            .choices = withDistinctKeys(std::move(choices))};
}

Prompt commandPrompt(const Pack& pack) {
    const std::string keyless = keylessActions(pack);
    Prompt prompt{.kind = PromptKind::Text,
                  .text = keyless.empty() ? "Which command?" : fmt::format("Which command ({})?", keyless)};
    for (const Binding& binding : pack.keys) {
        if (binding.keys.empty())
            prompt.suggestions.emplace_back(nameOf(binding.action));
    }
    return prompt;
}

Prompt severalPrompt(std::string text, const Order& order, const HeroView& view) {
    return {.kind = PromptKind::Several, .text = std::move(text), .choices = pickable(order, view)};
}

Prompt containerPrompt(const Order& order, const HeroView& view) {
    const PackEntry box = chosenItem(order, view);
    if (!box.container)
        return {};
    if (order.choice)
        return severalPrompt(order.choice == putIn ? "Put in what?" : "Take out what?", order, view);
    const auto held = static_cast<std::int64_t>(view.contents(box.id).size());
    Prompt prompt{.kind = PromptKind::Choice,
                  .text = held == 0 ? fmt::format("The {} holds nothing.", box.name)
                                    : fmt::format("The {} holds {}.", box.name, counted(held, "thing")),
                  .choices = {{U'i', "Put in"}}};
    if (held > 0 || !sparesRefusals(view))
        prompt.choices.push_back({U'o', "Take out"});
    return prompt;
}

Prompt namingPrompt(const Order& order, const HeroView& view) {
    if (!order.at)
        return {.kind = PromptKind::Cell, .text = "Name which monster?"};
    const Thing monster = monsterAt(*order.at, view).value_or(Thing{});
    return {.kind = PromptKind::Text,
            .text = fmt::format("A name for {}:", monsterPhrase(monster, view.pack()))};
}

Prompt dipPrompt(const Order& order, const HeroView& view) {
    return {.kind = PromptKind::Item,
            .text = fmt::format("Dip the {} in what?", chosenItem(order, view).name),
            .items = drinksFor(order, view)};
}

Prompt quitPrompt(const HeroView& view) {
    const bool champion = view.sheet().champion;
    return {.kind = PromptKind::Choice,
            .text = champion ? "Retire as a champion, and win?" : "Give up for good?",
            .choices = {{U'y', champion ? "Yes, retire" : "Yes, give up"}, {U'n', "No, play on"}}};
}

/// What is asked once any direction and item are known.
Prompt lastPrompt(const Order& order, const HeroView& view) {
    if (order.text || order.other || !order.picked.empty() || (order.choice && order.action != Action::Apply))
        return {};
    switch (order.action) {
    case Action::Call:
        return {.kind = PromptKind::Text,
                .text = fmt::format("A name for the {}:", chosenItem(order, view).name)};
    case Action::ExplainSymbol: return {.kind = PromptKind::Symbol, .text = "Explain which symbol?"};
    case Action::Options: return optionsPrompt(view);
    case Action::Buy:
    case Action::Sell: return dealPrompt(order, view);
    case Action::Quit: return quitPrompt(view);
    case Action::Look: return order.at ? Prompt{} : Prompt{.kind = PromptKind::Cell, .text = "Look at what?"};
    case Action::Travel:
        return order.at ? Prompt{}
                        : Prompt{.kind = PromptKind::Cell, .text = "Travel where?", .travels = true};
    case Action::TakeOff: return order.item ? Prompt{} : takeOffPrompt(view);
    case Action::PickUp:
        return pickable(order, view).size() > 1 ? severalPrompt("Pick up what?", order, view) : Prompt{};
    case Action::DropSeveral: return severalPrompt("Drop what?", order, view);
    case Action::Apply: return containerPrompt(order, view);
    case Action::Engrave: return {.kind = PromptKind::Text, .text = "Write what?", .longest = longestWriting};
    case Action::Dip: return dipPrompt(order, view);
    case Action::NameMonster: return namingPrompt(order, view);
    case Action::InventoryByClass: return classPrompt(view);
    case Action::ItemMenu: return deedPrompt(order.item, view);
    case Action::Extended: return commandPrompt(view.pack());
    default: return order.withoutItem ? Prompt{} : slotPrompt(order, view);
    }
}

Prompt warning(std::string text, std::string goOn, char32_t key = U'y') {
    return {.kind = PromptKind::Consent,
            .text = std::move(text),
            .choices = {{key, std::move(goOn)}, {U'n', "No"}}};
}

Prompt mortal(Prompt warning) {
    warning.mortal = true;
    return warning;
}

/// Whether the stairs underfoot lead out, and the hero is not known to have what wins.
bool wouldEscape(const HeroView& view) {
    return view.pack().rules.canEscape && view.depth() == 1 && view.whyNot({CommandKind::Ascend}).empty() &&
           !Senses(view).physique().traits.has(TraitWord::Ascends);
}

Prompt overcastPrompt(const Order& order, const HeroView& view) {
    const int cost = chosenSpell(order, view).mana;
    const int mana = view.sheet().mana;
    if (cost <= mana)
        return {};
    return mortal(warning(fmt::format("That takes {} {}, and you have {}: you would faint. Cast anyway?",
                                      cost, view.pack().rules.manaName, mana),
                          "Cast"));
}

Prompt leavingPrompt(const Order& order, const HeroView& view) {
    if (std::string fear = gateWarning(view); !fear.empty() && view.whyNot({CommandKind::Descend}).empty())
        return mortal(warning(std::move(fear), "Go through"));
    if (order.action == Action::Ascend && !gateAt(view.position(), view) && wouldEscape(view))
        return warning("Leaving the dungeon now ends the game. Really go?", "Leave");
    return {};
}

Prompt consentPrompt(const Order& order, const HeroView& view) {
    constexpr WordSet<Action> steps{Action::Step, Action::StepOver, Action::Fight, Action::FightToDeath};
    if (order.consented)
        return {};
    // Someone who is walking with `y` would consent by the next step.
    const Direction ofYes = keymapOf(view).meaningOf({U'y'}).value_or(Meaning{}).direction;
    const char32_t key = steps.has(order.action) && ofYes == order.direction ? U'!' : U'y';
    if (!order.warning.empty())
        return warning(order.warning, "Go on", key);
    if (order.action == Action::Eat && view.pack().rules.chokesAt > 0 &&
        view.sheet().hunger == Hunger::Satiated)
        return mortal(warning("You are satiated, and could choke. Eat anyway?", "Eat"));
    if (order.action == Action::Ascend || order.action == Action::Descend)
        return leavingPrompt(order, view);
    if (order.action == Action::Cast)
        return overcastPrompt(order, view);
    if (!steps.has(order.action))
        return {};
    if (const std::optional<Thing> other = friendToward(order.direction, view))
        return warning(fmt::format("Really attack {}?", monsterPhrase(*other, view.pack())), "Attack", key);
    if (const Terrain* const peril = perilToward(order.direction, view))
        return mortal(warning(warningOf(*peril), "Step in", key));
    if (const std::string toll = tollWarning(order.direction, view); !toll.empty())
        return warning(toll, "Go on", key);
    return {};
}

} // namespace

Prompt promptFor(const Order& order, const HeroView& view) {
    const bool itemFirst = view.pack().rules.itemBeforeDirection || order.action == Action::Apply;
    for (const auto ask : {spellPrompt, itemFirst ? itemPrompt : directionPrompt,
                           itemFirst ? directionPrompt : itemPrompt, lastPrompt, consentPrompt}) {
        if (Prompt prompt = ask(order, view); prompt.kind != PromptKind::None)
            return prompt;
    }
    return {};
}

} // namespace yendor
