#include "engine/input/controller.h"

#include "engine/input/question.h"
#include "engine/world/naming.h"

#include <utility>

namespace yendor {
namespace {

constexpr WordSet<Action> runs{Action::Run, Action::CarefulRun, Action::CarefulRunPrefix};
constexpr WordSet<Action> countable{Action::Step,        Action::StepOver, Action::Rest,
                                    Action::Search,      Action::Throw,    Action::Zap,
                                    Action::ZapAnywhere, Action::Quaff,    Action::Read};
constexpr WordSet<Action> holdable{Action::Step, Action::Run, Action::CarefulRun, Action::Rest,
                                   Action::Search};
/// What the player can still do while the hero is helpless or the game waits for an answer.
constexpr WordSet<Action> alwaysOpen{
    Action::Inventory, Action::ShowItem,  Action::Discoveries,  Action::ExplainSymbol, Action::ShowWeapon,
    Action::ShowArmor, Action::ShowRings, Action::ShowStatus,   Action::LastMessage,   Action::Redraw,
    Action::Help,      Action::Version,   Action::SaveAndLeave, Action::Quit};

bool questionIsOpen(const HeroView& view) {
    return view.question().kind != QuestionKind::None;
}

bool heroCanAct(const HeroView& view) {
    return view.status() == Status::Playing && !view.helpless() && !questionIsOpen(view);
}

/// A free action is recorded only when the hero could have done something else.
Response permitted(Response response, const HeroView& view) {
    if (response.command && response.command->kind != CommandKind::Quit && !heroCanAct(view))
        response.command.reset();
    return response;
}

std::optional<Activity> activityFor(const Order& order, const Command& first, const HeroView& view) {
    if (runs.has(order.action))
        return Run(order.direction, order.action != Action::Run, order.count, view);
    if (order.action == Action::Fight || order.action == Action::FightToDeath)
        return Fight(order.direction, order.action == Action::FightToDeath, view);
    if (order.count > 1 && countable.has(order.action))
        return Repetition(first, order.count, view);
    return std::nullopt;
}

std::string unboundNotice(Key key, const Pack& pack) {
    // Old hands press these to get past a message, and there is none to get past.
    if (key.code == U' ' || key.code == Key::enter || key.code == U'\n' || key.code == Key::escape ||
        key.code == Key::backspace)
        return {};
    std::string notice = fmt::format("The key {} does nothing here.", printable(toText(KeyCode{key.code})));
    if (const std::optional<KeyCode> help = keyFor(pack, {Action::Help}))
        notice += fmt::format(" Press {} for the list of keys.", toText(*help));
    return notice;
}

} // namespace

Response Controller::press(Key key, const HeroView& view) {
    if (view.status() != Status::Playing)
        return {};
    if (key.repeat)
        return pressHeld(key, view);
    interrupt();
    // A letter that answers a prompt may also be a step, and must not become one by being held a moment.
    mayRepeat_ = !order_ && !questionIsOpen(view);
    if (order_)
        return answerOrder(*order_, key, view);
    return questionIsOpen(view) ? answerQuestion(key, view) : pressAtRest(key, view);
}

Response Controller::perform(Action action, const HeroView& view, Direction direction) {
    if (view.status() != Status::Playing)
        return {};
    interrupt();
    if (std::exchange(order_, std::nullopt))
        typed_.clear();
    return begin({action, direction}, std::exchange(count_, 0), view);
}

std::string Controller::observe(const Outcome& outcome, const HeroView& view) {
    const bool stopped = !outcome.accepted() || !heroCanAct(view);
    const std::optional<Thing> threat = spotThreats(view);
    const bool alarmed = threat || outcome.disturbed;
    if (stopped || alarmed)
        mayRepeat_ = false;
    // Opening the options can take a turn, in which the hero may faint.
    if (stopped)
        order_.reset();
    const auto survives = [&](auto& activity) { return activity.survives(outcome, view, alarmed); };
    if (!activity_ || (!stopped && --commandsLeft_ > 0 && std::visit(survives, *activity_)))
        return {};
    interrupt();
    if (!threat || outcome.disturbed)
        return {};
    return fmt::format("You stop: {} is in view.",
                       withArticle(threat->name, view.pack().monsters[threat->monster].naming));
}

bool Controller::busy(const HeroView& view) const {
    return view.status() == Status::Playing && !order_ && !questionIsOpen(view) &&
           (activity_ || view.helpless());
}

std::optional<Command> Controller::next(const HeroView& view) {
    if (!busy(view))
        return std::nullopt;
    if (!activity_)
        return Command{CommandKind::Endure};
    std::optional<Command> command =
        std::visit([&](auto& activity) { return activity.next(view); }, *activity_);
    if (!command)
        interrupt();
    return command;
}

void Controller::interrupt() {
    activity_.reset();
}

Prompt Controller::prompt(const HeroView& view) const {
    if (view.status() != Status::Playing)
        return {};
    if (count_ > 0)
        return {.kind = PromptKind::Count, .text = "Repeat how many times?", .typed = std::to_string(count_)};
    Prompt open = order_ ? promptFor(*order_, view) : promptFor(view.question(), view.pack());
    if (open.kind == PromptKind::Text)
        open.typed = toUtf8(typed_);
    return open;
}

Response Controller::pressHeld(Key key, const HeroView& view) {
    if (const Prompt open = prompt(view); open.kind != PromptKind::None) {
        if (open.kind == PromptKind::Text && key.code == Key::backspace)
            readReply(open, key, view, typed_);
        return {};
    }
    const std::optional<Meaning> meaning = meaningOf(view.pack(), key);
    if (!mayRepeat_ || busy(view) || !meaning || !holdable.has(meaning->action))
        return {};
    if (meaning->direction != Direction::None && stepIsRash(meaning->direction, view)) {
        mayRepeat_ = false;
        return {};
    }
    return begin(*meaning, 1, view);
}

Response Controller::pressAtRest(Key key, const HeroView& view) {
    const int count = std::exchange(count_, 0);
    if (const std::optional<Meaning> meaning = meaningOf(view.pack(), key))
        return begin(*meaning, count, view);
    if (key.code >= U'0' && key.code <= U'9') {
        if (heroCanAct(view))
            count_ = std::min(count * 10 + static_cast<int>(key.code - U'0'), longestCount);
    } else if (key.code == Key::backspace) {
        count_ = count / 10;
    } else {
        return {.notice = unboundNotice(key, view.pack())};
    }
    return {};
}

Response Controller::answerOrder(Order order, Key key, const HeroView& view) {
    const Prompt open = promptFor(order, view);
    Reply reply = readReply(open, key, view, typed_);
    if (!reply.answer && !reply.cancelled)
        return {.notice = std::move(reply.notice)};
    order_.reset();
    if (open.kind == PromptKind::Text)
        typed_.clear();
    if (!reply.answer)
        return permitted({Command{CommandKind::Pause}}, view);
    order.take(open.kind, std::move(*reply.answer));
    return pursue(std::move(order), view);
}

Response Controller::answerQuestion(Key key, const HeroView& view) {
    const QuestionView question = view.question();
    Reply reply = readReply(promptFor(question, view.pack()), key, view, typed_);
    if (!reply.answer && !reply.cancelled)
        return {.notice = std::move(reply.notice)};
    typed_.clear();
    return {reply.answer ? commandFor(question, *reply.answer) : Command{CommandKind::Answer}};
}

Response Controller::begin(Meaning meaning, int count, const HeroView& view) {
    if (!heroCanAct(view) && !alwaysOpen.has(meaning.action))
        return {.notice = questionIsOpen(view) ? "Answer the question first, or press Escape." : ""};
    Response response = pursue({meaning.action, std::max(count, 1), meaning.direction}, view);
    // The chore is opening the options, whatever is done there.
    if (meaning.action == Action::Options)
        response.command = Command{CommandKind::Chore};
    return response;
}

Response Controller::pursue(Order order, const HeroView& view) {
    if (std::string obstacle = obstacleTo(order, view); !obstacle.empty())
        return permitted({.command = Command{CommandKind::Pause}, .notice = std::move(obstacle)}, view);
    if (promptFor(order, view).kind != PromptKind::None) {
        order_ = std::move(order);
        return {};
    }
    Response response = permitted(responseTo(order, view), view);
    if (response.command) {
        spotThreats(view);
        activity_ = activityFor(order, *response.command, view);
        commandsLeft_ = longestCount;
    }
    return response;
}

std::optional<Thing> Controller::spotThreats(const HeroView& view) {
    const std::vector<Threat> before = std::exchange(threats_, {});
    std::optional<Thing> fresh;
    for (const Thing& monster : view.monsters()) {
        if (monster.inSight &&
            std::ranges::count(before, threats_.emplace_back(monster.creature, monster.awake)) == 0)
            fresh = monster;
    }
    return fresh;
}

} // namespace yendor
