#include "engine/input/controller.h"

#include "engine/input/lookup/ahead.h"
#include "engine/input/orders/deeds.h"
#include "engine/input/orders/interaction.h"
#include "engine/input/orders/question.h"

#include <utility>

namespace yendor {
namespace {

constexpr WordSet<Action> runs{Action::Run, Action::CarefulRun, Action::CarefulRunPrefix,
                               Action::CarefulRunOverPrefix};
constexpr WordSet<Action> countable{Action::Step,  Action::StepOver, Action::Rest,        Action::Search,
                                    Action::Throw, Action::Zap,      Action::ZapAnywhere, Action::Quaff,
                                    Action::Read,  Action::Open};
constexpr WordSet<Action> tunnels{Action::Tunnel, Action::TunnelToward};
constexpr WordSet<Action> holdable{Action::Step, Action::Run, Action::CarefulRun, Action::Rest,
                                   Action::Search};
constexpr WordSet<PromptKind> gathering{PromptKind::Text, PromptKind::Number, PromptKind::Several};
/// What the player can still do while the hero is helpless or the game waits for an answer.
constexpr WordSet<Action> alwaysOpen{
    Action::Inventory,        Action::ShowItem,     Action::Discoveries, Action::ExplainSymbol,
    Action::Surroundings,     Action::ShowWeapon,   Action::ShowArmor,   Action::ShowRings,
    Action::ShowStatus,       Action::LastMessage,  Action::Redraw,      Action::Help,
    Action::Version,          Action::SaveAndLeave, Action::Quit,        Action::ShowGold,
    Action::InventoryByClass, Action::ListSpells,   Action::Equipment,   Action::Overview,
    Action::Journal,          Action::History,      Action::Recall};

bool questionIsOpen(const HeroView& view) {
    return Senses(view).question() != QuestionKind::None;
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
    if (order.action == Action::RestUntilHealed)
        return Recovery(view);
    if (tunnels.has(order.action))
        return Excavation(first);
    if (runs.has(order.action) && view.pack().rules.sight == Vision::LineOfSight)
        return Trek(first, view);
    if (runs.has(order.action))
        return Run(order.direction, order.action != Action::Run, order.count, view, first.kind);
    if (order.picked.size() > 1)
        return CommandList(batchFor(order, view));
    if (order.action == Action::Fight || order.action == Action::FightToDeath)
        return Fight(order.direction, order.action == Action::FightToDeath, view);
    if (order.count > 1 && countable.has(order.action))
        return Repetition(first, order.count, view);
    return std::nullopt;
}

/// That is the player's own doing, and no reason to stop.
bool onlyBeganDigging(const Outcome& outcome) {
    constexpr WordSet<EventKind> start{EventKind::Used, EventKind::BeganDigging};
    const auto isNews = [&](const Event& event) { return event.target.hero && !start.has(event.kind); };
    return std::ranges::count(outcome.events, EventKind::BeganDigging, &Event::kind) > 0 &&
           std::ranges::none_of(outcome.events, isNews);
}

std::string unboundNotice(Key key, const Keymap& keymap) {
    // Old hands press these to get past a message, and there is none to get past.
    if (key.code == U' ' || key.isEnter() || key.code == Key::escape || key.code == Key::backspace)
        return {};
    std::string notice = fmt::format("The key {} does nothing here.", printable(keyName({key.code})));
    if (const std::optional<KeyCode> help = keymap.keyFor({Action::Help}))
        notice += fmt::format(" Press {} for the list of keys.", keyName(*help));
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

Response Controller::perform(Order order, const HeroView& view) {
    if (view.status() != Status::Playing)
        return {};
    interrupt();
    if (std::exchange(order_, std::nullopt)) {
        typed_.clear();
        cursor_.reset();
    }
    order.count = std::max(order.count, std::exchange(count_, 0));
    return begin(std::move(order), view);
}

std::string Controller::observe(const Outcome& outcome, const HeroView& view) {
    const bool stopped = !outcome.accepted() || !heroCanAct(view);
    const std::optional<Point> threat = threats_.observe(view);
    const bool alarmed = threat || (outcome.disturbed && !onlyBeganDigging(outcome));
    if (stopped || alarmed)
        mayRepeat_ = false;
    if (!outcome.accepted())
        mayLabor_ = false;
    // Opening the options can take a turn, in which the hero may faint.
    if (stopped)
        order_.reset();
    bearings_.watch(outcome, view);
    if (!activity_)
        return {};
    Review verdict = review(*activity_, outcome, view, {stopped, alarmed, threat}, bearings_);
    if (verdict.goesOn && --commandsLeft_ > 0)
        return {};
    activity_.reset();
    return verdict.goesOn ? "You stop: that has gone on long enough." : std::move(verdict.notice);
}

bool Controller::journeying() const {
    return activity_ && std::holds_alternative<Excursion>(*activity_);
}

bool Controller::busy(const HeroView& view) const {
    return view.status() == Status::Playing && !order_ && !questionIsOpen(view) &&
           (activity_ || view.helpless() || (mayLabor_ && view.laboring()));
}

std::optional<Command> Controller::next(const HeroView& view) {
    if (!busy(view))
        return std::nullopt;
    if (!activity_)
        return Command{view.helpless() ? CommandKind::Endure : CommandKind::Labor};
    std::optional<Command> command =
        std::visit([&](auto& activity) { return activity.next(view); }, *activity_);
    if (!command)
        interrupt();
    return command;
}

void Controller::interrupt() {
    activity_.reset();
    mayLabor_ = false;
}

void Controller::startAfresh() {
    Controller fresh;
    fresh.heed(caution_, std::move(worstRound_));
    fresh.gathers_ = gathers_;
    *this = std::move(fresh);
}

void Controller::heed(Caution caution, KnownHarm worstRound) {
    caution_ = caution;
    worstRound_ = std::move(worstRound);
}

Prompt Controller::prompt(const HeroView& view) const {
    if (view.status() != Status::Playing)
        return {};
    if (count_ > 0)
        return {.kind = PromptKind::Count, .text = "Repeat how many times?", .typed = std::to_string(count_)};
    return asking(view);
}

Prompt Controller::asking(const HeroView& view) const {
    Prompt open = order_ ? promptFor(*order_, view) : promptFor(view.question(), view.pack());

    if (gathering.has(open.kind) || open.counts)
        open.typed = toUtf8(typed_);
    open.cursor = cursor_.value_or(view.position());
    targeting_.preselect(open, view);
    return open;
}

Reply Controller::read(const Prompt& open, Key key, const HeroView& view) {
    const std::optional<Reply> aimed = targeting_.read(open, key, view);
    Reply reply = aimed ? *aimed : readReply(open, key, view, typed_);
    if (reply.cancelled)
        targeting_.drop();
    if (reply.cursor)
        cursor_ = reply.cursor;
    if ((reply.answer || reply.cancelled) && (!order_ || !questionIsOpen(view))) {
        typed_.clear();
        cursor_.reset();
    }
    return reply;
}

Response Controller::pressHeld(Key key, const HeroView& view) {
    if (const Prompt open = prompt(view); open.kind != PromptKind::None) {
        const bool moves = keymapOf(view).meaningOf(key).value_or(Meaning{}).direction != Direction::None;
        if (open.kind == PromptKind::Cell ? moves : takesText(open.kind) && key.code == Key::backspace)
            read(open, key, view);
        return {};
    }
    const std::optional<Meaning> meaning = keymapOf(view).meaningOf(key);
    if (!mayRepeat_ || busy(view) || !meaning || !holdable.has(meaning->action))
        return {};
    if (meaning->direction != Direction::None && stepIsRash(meaning->direction, view)) {
        mayRepeat_ = false;
        return {};
    }
    return begin({meaning->action, 1, meaning->direction}, view);
}

Response Controller::pressAtRest(Key key, const HeroView& view) {
    if (key.code == Key::escape)
        targeting_.drop();
    const int count = std::exchange(count_, 0);
    if (const std::optional<Meaning> meaning = keymapOf(view).meaningOf(key))
        return begin({meaning->action, std::max(count, 1), meaning->direction}, view);
    if (key.isDigit()) {
        if (heroCanAct(view))
            count_ = std::min(count * 10 + static_cast<int>(key.code - U'0'), longestCount);
    } else if (key.code == Key::backspace) {
        count_ = count / 10;
    } else {
        return {.notice = unboundNotice(key, keymapOf(view))};
    }
    return {};
}

Response Controller::answerOrder(Order order, Key key, const HeroView& view) {
    const Prompt open = asking(view);
    Reply reply = read(open, key, view);
    if (!reply.answer && !reply.cancelled)
        return {.notice = std::move(reply.notice)};
    order_.reset();
    if (!reply.answer)
        return permitted({Command{CommandKind::Pause}}, view);
    if (order.action == Action::Extended) {
        if (const std::optional<Action> named = actionCalled(view.pack(), reply.answer->text))
            return begin({*named, order.count}, view);
    }
    order.take(open.kind, std::move(*reply.answer));
    if (order.action == Action::ItemMenu && order.choice)
        order = deedsWith(order.item, view).at(*order.choice).order;
    return pursue(std::move(order), view);
}

Response Controller::answerQuestion(Key key, const HeroView& view) {
    const QuestionView question = view.question();
    Reply reply = read(asking(view), key, view);
    if (!reply.answer && !reply.cancelled)
        return {.notice = std::move(reply.notice)};
    const Command command = reply.answer ? commandFor(question, *reply.answer) : declining(question);
    const bool suicidal =
        command.monster && view.pack().monsters[command.monster].glyph == question.ownSymbol;
    if (!std::exchange(warnedOfGenocide_, suicidal) && suicidal && caution_ == Caution::Full)
        return {.notice = "That is your own symbol, and you would die too. Choose it again to go on."};
    targeting_.note(command, view);
    return {command};
}

Response Controller::begin(Order order, const HeroView& view) {
    const Action action = order.action;
    if (!heroCanAct(view) && !alwaysOpen.has(action))
        return {.notice = questionIsOpen(view) ? "Answer the question first, or press Escape." : ""};
    Response response = aim(std::move(order), view);
    // The chore is opening the options, whatever is done there.
    if (action == Action::Options)
        response.command = Command{CommandKind::Chore};
    return response;
}

Response Controller::aim(Order order, const HeroView& view) {
    if (order.action == Action::NextTarget || order.action == Action::PreviousTarget) {
        const bool found = targeting_.cycle(order.action == Action::NextTarget ? 1 : -1, view);
        return {.notice = found ? "" : "Nothing of note is in view."};
    }
    if (const std::optional<Target> target = targeting_.chosen(view);
        target && order.action == Action::Look && !order.at)
        cursor_ = target->at;
    order = targeting_.direct(std::move(order), view);
    if (std::string why = order.action == Action::ThrowAgain ? targeting_.throwAgain(order, view) : "";
        !why.empty())
        return {.notice = std::move(why)};
    return pursue(std::move(order), view);
}

bool Controller::needsAnswer(Order& order, const HeroView& view) const {
    const Prompt prompt = promptFor(order, view);
    if (prompt.mortal && caution_ == Caution::None)
        order.consented = true;
    else if (prompt.kind != PromptKind::None)
        return true;
    if (order.consented || caution_ != Caution::Full)
        return false;
    if (const std::optional<Command> first = responseTo(order, view).command)
        order.warning = fatalWarning(*first, order.count > 1 || order.action == Action::RestUntilHealed, view,
                                     worstRound_);
    return !order.warning.empty();
}

Response Controller::pursue(Order order, const HeroView& view) {
    order = inContext(std::move(order), view);
    std::string obstacle = obstacleTo(order, view);
    if (obstacle.empty() && order.action == Action::RestUntilHealed && !order.consented)
        obstacle = objectionToRest(view, bearings_);
    if (!obstacle.empty())
        return permitted({.command = Command{CommandKind::Pause}, .notice = std::move(obstacle)}, view);
    std::string astray = takeAim(order, view);
    if (needsAnswer(order, view)) {
        order_ = std::move(order);
        return {.notice = std::move(astray)};
    }
    if (excursions.has(order.action))
        return setOut(order, view);
    Response response = permitted(responseTo(order, view), view);
    if (response.command) {
        targeting_.note(*response.command, view);
        threats_.observe(view);
        activity_ = activityFor(order, *response.command, view);
        commandsLeft_ = longestCount;
        mayLabor_ = response.command->kind == CommandKind::Use && !tunnels.has(order.action);
    }
    return response;
}

Response Controller::setOut(const Order& order, const HeroView& view) {
    Excursion walk(order, gathers_);
    Response response = walk.begin(view, bearings_);
    if (response.command) {
        activity_ = std::move(walk);
        commandsLeft_ = longestCount;
    }
    return response;
}

} // namespace yendor
