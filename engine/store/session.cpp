#include "engine/store/session.h"

#include "engine/bot/autoplay.h"
#include "engine/input/activities/travel.h"
#include "engine/input/describe/surroundings.h"
#include "engine/input/key_hints.h"
#include "engine/play/spectacles.h"
#include "engine/play/travel/bones.h"
#include "engine/store/disk.h"
#include "engine/store/pack_file.h"
#include "engine/store/recall_book.h"
#include "engine/store/recorder.h"

namespace yendor {
namespace {

/// Whether a game may leave something in the profile for later ones.
bool isOrdinary(GameMarks marks) {
    return marks.empty() || marks == GameMarks{GameMark::Assisted};
}

void appendRecent(std::vector<Message>& messages, const Message& message) {
    if (messages.size() >= recentMessages)
        messages.erase(messages.begin());
    messages.push_back(message);
}

} // namespace

std::unique_ptr<Session> Session::begin(std::shared_ptr<const Pack> pack, const NewGame& start,
                                        const std::filesystem::path& path, GameMarks marks) {
    requirePlayable(*pack, fmt::format("The pack \"{}\"", printable(pack->about.title)));
    return begin(Game(std::move(pack), start), path, marks);
}

std::unique_ptr<Session> Session::begin(const Game& game, const std::filesystem::path& path,
                                        GameMarks marks) {
    SavedGame opening{uniqueId(), 0, game, greeting(game, Keymap(game.pack())), {marks}};
    auto recorder = path.empty() ? nullptr : std::make_unique<Recorder>(opening, path);
    return std::unique_ptr<Session>(new Session(std::move(opening), std::move(recorder)));
}

std::unique_ptr<Session> Session::resume(const std::filesystem::path& path) {
    auto recorder = std::make_unique<Recorder>(path);
    SavedGame opening = recorder->start();
    std::unique_ptr<Session> session(new Session(std::move(opening), std::move(recorder)));
    session->resumed_ = true;
    return session;
}

Session::Session(SavedGame start, std::unique_ptr<Recorder> recorder)
    : id_(std::move(start.id)), provenance_(std::move(start.provenance)), game_(std::move(start.game)),
      recall_(std::make_unique<RecallBook>(game_)), recorder_(std::move(recorder)),
      log_(std::move(start.log)), messages_(log_), messageCount_(log_.size()) {
    tellOfBackup();
}

Session::~Session() = default;

template <typename Step>
bool Session::trySaving(const Step& step) {
    try {
        if (recorder_)
            step(*recorder_);
        return true;
    } catch (const Error& error) {
        saveFailure_ = error.what();
        return false;
    }
}

Request Session::press(Key key) {
    return halted() ? Request::None : follow(controller_.press(key, view()));
}

Request Session::perform(Action action, Direction direction) {
    return perform(Order{.action = action, .direction = direction});
}

Request Session::perform(Order order) {
    return halted() ? Request::None : follow(controller_.perform(std::move(order), view()));
}

// A game is greeted before its player's keys are known.
void Session::setKeymap(const KeyChoices& choices) {
    const std::vector<Message> before = greeting(game_, keymap_);
    keymap_ = Keymap(*keyedPack_, choices);
    const std::vector<Message> after = greeting(game_, keymap_);
    for (std::vector<Message>* const told : {&log_, &messages_}) {
        for (Message& message : *told) {
            if (const auto same = std::ranges::find(before, message.text, &Message::text);
                same != before.end())
                message.text = after[static_cast<std::size_t>(same - before.begin())].text;
        }
    }
}

bool Session::busy() const {
    return !halted() && controller_.busy(view());
}

void Session::advance() {
    if (halted())
        return;
    if (const std::optional<Command> command = controller_.next(view()))
        play(*command);
}

std::vector<Point> Session::routeTo(Point cell) const {
    return yendor::routeTo(view(), cell, controller_.bearings());
}

void Session::interrupt() {
    controller_.interrupt();
}

void Session::takeBack() {
    if (!saveFailure_.empty())
        return;
    if (!marks().has(GameMark::Practice))
        return notify("Turns can be taken back only in a practice game.");
    std::optional<SavedGame> earlier;
    if (!trySaving([&](Recorder& recorder) { earlier = recorder.takeBack(); }))
        return;
    if (!earlier)
        return notify("There is no move to take back.");
    game_ = std::move(earlier->game);
    log_ = std::move(earlier->log);
    spectacles_.clear();
    controller_.startAfresh();
    adviser_.reset();
    recall_->lookAfresh(game_);
    tellOfBackup();
    notify(fmt::format("Taken back to turn {}.", game_.state().turn));
}

void Session::shareBones(Profile profile) {
    if (isOrdinary(marks()) && !firstLevel())
        graveyard_ = std::move(profile);
}

void Session::shareRecall(const Profile& profile) {
    recall_ = std::make_unique<RecallBook>(game_, profile, isOrdinary(marks()) ? id_ : "");
}

const Recall& Session::recall() const {
    return recall_->recall();
}

std::optional<Decision> Session::advise() {
    if (halted())
        return std::nullopt;
    if (!marks().has(GameMark::Assisted)) {
        if (!trySaving([](Recorder& recorder) { recorder.mark(GameMark::Assisted); }))
            return std::nullopt;
        provenance_.marks.add(GameMark::Assisted);
    }
    if (!adviser_)
        adviser_.emplace(game_.sharedPack());
    return adviser_->decide(view());
}

bool Session::obey(const Command& command) {
    controller_.startAfresh();
    return !halted() && play(command) && !halted();
}

const Deductions& Session::deductions() const {
    static const Deductions none;
    return adviser_ ? adviser_->deductions() : none;
}

Prompt Session::prompt() const {
    return over() ? Prompt{} : controller_.prompt(view());
}

std::optional<Summary> Session::summary() const {
    if (!over())
        return std::nullopt;
    Summary summary = summarize(game_);
    summary.words = withKeys(summary.words, keymap_);
    return summary;
}

std::optional<Score> Session::score() const {
    return over() ? std::optional(scoreOf(game_, id_, marks())) : std::nullopt;
}

const std::filesystem::path& Session::path() const {
    static const std::filesystem::path none;
    return recorder_ ? recorder_->path() : none;
}

std::optional<Backup> Session::backup() const {
    return recorder_ ? recorder_->backup() : std::nullopt;
}

void Session::tellOfBackup() {
    if (const std::optional<Backup> made = backup())
        notify(toText(*made));
}

bool Session::retrySave() {
    if (saveFailure_.empty())
        return true;
    if (!trySaving([&](Recorder& recorder) { recorder.retry(game_); }))
        return false;
    saveFailure_.clear();
    tellOfBackup();
    return true;
}

void Session::saveAs(const std::filesystem::path& path) {
    if (recorder_)
        recorder_->moveTo(path);
    else
        recorder_ = std::make_unique<Recorder>(SavedGame{id_, 0, game_, log_, provenance_}, path);
    saveFailure_.clear();
    notify(fmt::format("This game is now saved in {}.", shown(path)));
}

bool Session::unsettled() const {
    return recorder_ && saveFailure_.empty() && recorder_->unsettled();
}

void Session::settle() {
    recall_->save();
    if (saveFailure_.empty() && !trySaving([](Recorder& recorder) { recorder.settle(); }))
        interrupt();
}

std::vector<std::string> Session::surroundings() const {
    return describeSurroundings(view(), recall(), controller_.bearings());
}

Request Session::follow(const Response& response) {
    if (response.command)
        play(*response.command);
    if (!saveFailure_.empty())
        return Request::None;
    notify(response.notice);
    if (response.request == Request::DescribeSurroundings) {
        for (const std::string& sentence : surroundings())
            notify(sentence);
        return Request::None;
    }
    recalled_ = response.recalled;
    return response.request;
}

// The command is played on a copy, which becomes the game only once it is safe on disk.
bool Session::play(const Command& command) {
    Game result = game_;
    Outcome outcome;
    try {
        outcome = result.apply(command);
    } catch (const Error& error) { // The pack's generator could not make the next level.
        outcome.refusal = capitalized(error.what());
    }
    if (outcome.accepted()) {
        const std::vector<Message> said = narrate(result, outcome.events, keymap_);
        if (!commit(command, result, said))
            return false;
        if (result.state().level->depth == game_.state().level->depth)
            collectSpectacles(spectacles_, result, outcome);
        else
            spectacles_.clear();
        game_ = std::move(result);
        for (const Message& message : said) {
            appendRecent(log_, message);
            show(message);
        }
        meetBones();
        leaveBones();
        recall_->observe(game_, outcome);
        if (adviser_)
            inform(*adviser_, game_, command, outcome);
    }
    notify(outcome.refusal);
    notify(controller_.observe(outcome, view()));
    keepVigil();
    if (over())
        settle();
    return outcome.accepted();
}

// Bones that are refused are gone too, or they would keep their depth from ever having others.
void Session::meetBones() {
    const GameState& state = game_.state();
    if (!graveyard_ || !admitsBones(game_.pack(), state))
        return;
    const std::optional<Bones> bones = graveyard_->takeBones(game_.pack().about.id, state.level->depth);
    if (!bones)
        return;
    const Command command{.kind = CommandKind::Haunt, .text = bones->level};
    Game result = game_;
    if (!result.apply(command).accepted())
        return;
    if (commit(command, result, {}))
        game_ = std::move(result);
    else
        graveyard_->leaveBones(*bones);
}

// A profile that is busy or damaged costs the bones, and nothing else.
void Session::leaveBones() {
    const Pack& pack = game_.pack();
    const GameState& state = game_.state();
    if (graveyard_ && leavesBones(pack, state))
        graveyard_->leaveBones({pack.about.id, state.level->depth, state.heroName, bonesOf(pack, state)});
}

bool Session::commit(const Command& command, const Game& result, std::span<const Message> said) {
    const bool saved = trySaving([&](Recorder& recorder) { recorder.commit(command, result, said); });
    if (!saved)
        controller_.startAfresh();
    return saved;
}

void Session::setSafeguards(Safeguards safeguards) {
    safeguards_ = safeguards;
    controller_.heed(safeguards.caution, [this](MonsterId kind) { return recall().worstRound(kind); });
    if (!vigil_)
        vigil_.emplace().observe(view(), safeguards);
}

void Session::keepVigil() {
    if (!vigil_ || over())
        return;
    const Alarm alarm = vigil_->observe(view(), safeguards_);
    alarm_ = std::max(alarm_, alarm);
    if (alarm != Alarm::LowHealth)
        return;
    controller_.interrupt();
    const HeroSheet hero = view().sheet();
    show({game_.state().turn, Tone::Bad, fmt::format("Your health is low: {} of {}!", hero.hp, hero.maxHp)});
}

void Session::show(const Message& message) {
    appendRecent(messages_, message);
    ++messageCount_;
}

void Session::notify(const std::string& text) {
    if (!text.empty())
        show({game_.state().turn, Tone::Plain, text});
}

} // namespace yendor
