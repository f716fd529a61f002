#include "app/window/playtest/playtest.h"

#include "app/window/play/game_page.h"
#include "app/window/playtest/playtest_dialog.h"
#include "editor/base/menu_keys.h"
#include "editor/base/qt_text.h"
#include "editor/theme/theme.h"
#include "engine/store/recall_book.h"

#include <QBoxLayout>
#include <QHideEvent>
#include <QLabel>
#include <QPushButton>

namespace yendor {
namespace {

/// Its id is its own, so that even opened as an ordinary save it stays out of the pack's scores.
std::shared_ptr<const Pack> trialCopyOf(const Pack& pack) {
    auto copy = std::make_shared<Pack>(pack);
    copy->about.id += playtestSuffix;
    return copy;
}

} // namespace

Playtest::Playtest(Shelf shelf, PackDocument& document, Odds& odds)
    : shelf_(std::move(shelf)), folder_(shelf_.playtestFolder()), document_(&document), odds_(&odds),
      menu_(new QMenu(tr("&Playtest"), this)), caption_(theme::label("", theme::font(), theme::text)) {
    setLayout(new QVBoxLayout);
    layout()->setContentsMargins({});
    layout()->setSpacing(0);
    layout()->addWidget(makeBar());
}

QWidget* Playtest::makeBar() {
    auto* bar = new QWidget;
    theme::wash(bar, theme::accent, 0.12F);
    caption_->setObjectName("playtestCaption");
    caption_->setWordWrap(true);
    caption_->setMinimumWidth(1);
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(theme::margin, 6, theme::margin, 6);
    row->addWidget(caption_, 1);

    const auto add = [&](const char* name, const QString& words, const QString& entry,
                         const QKeySequence& key, const std::function<void()>& act) {
        const QAction* const action = addMenuEntry(*menu_, name, entry, key, this, act);
        QPushButton* const button = theme::button(name, words, false);
        if (!key.isEmpty())
            labelWithKey(button, words, key);
        button->setFocusPolicy(Qt::NoFocus);
        theme::makeCompact(button);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        row->addWidget(button);
    };
    add("playtestAgain", tr("New seed  %1"), tr("Play it &again on a new seed"), Qt::Key_F5,
        [this] { again(randomSeed()); });
    add("playtestRetry", tr("Retry  %1"), tr("Re&try it on the same seed"), Qt::SHIFT | Qt::Key_F5,
        [this] { retry(); });
    // Escape is not this one's shortcut, since the game has first call on it.
    add("playtestLeave", tr("Back  Esc"), tr("&Back to the editor") + "\tEsc", {},
        [this] { Q_EMIT leaveAsked(); });
    return bar;
}

QList<QMenu*> Playtest::menus() const {
    QList<QMenu*> menus = game_ != nullptr ? game_->menus() : QList<QMenu*>();
    menus.insert(std::max<qsizetype>(menus.size() - 1, 0), menu_); // Help stays last.
    return menus;
}

const Session* Playtest::session() const {
    return game_ != nullptr ? &game_->session() : nullptr;
}

/// Closing a save waits for the disk, so it is done now and not at the next F5.
void Playtest::hideEvent(QHideEvent* event) {
    if (game_ == nullptr || event->spontaneous())
        return;
    game_->pause();
    if (session()->path().empty() || !session()->saveFailure().empty())
        return;
    // It may be the caller.
    game_->hide();
    game_->disconnect(this);
    std::exchange(game_, nullptr)->deleteLater();
}

Trial Playtest::trialOf(const Place& place) const {
    Trial trial{.subject = {place.table, place.row}, .seed = randomSeed(), .at = place.at};
    const Pack& pack = document_->pack();
    if (!isTriable(place.table))
        trial.depth = pack.rules.topDepth();
    if (const MonsterId opponent = opponentFor(pack, trial.subject); pack.monsters.contains(opponent))
        trial.depth = firstDepthOf(pack, opponent);
    const LevelPlan& level = pack.levels[LevelPlanId{place.table == TableId::Levels ? place.row : 0}];
    if (level.id)
        trial.depth = level.role == LevelRole::Vault ? std::max(level.vaultDepths.first, 1) : level.depth;
    if (place.table == TableId::Plan)
        trial.depth = std::max({place.depth, pack.plan[StretchId{place.row}].depths.first, 1});
    if (place.table == TableId::Realms || place.table == TableId::Gates)
        trial.depth = std::max(place.table == TableId::Realms ? pack.realms[RealmId{place.row}].depths.first
                                                              : pack.gates[GateId{place.row}].from.first,
                               1);
    trial.contender = odds_->contenderAt(trial.depth);
    // A scenario begins as it would for a player. So does an ordinary game, which is how rules are tried.
    if (level.role == LevelRole::Scenario || (!isTriable(place.table) && trial.depth <= 1))
        trial.contender =
            level.id ? Contender{} : Contender{.hero = trial.contender.hero, .race = trial.contender.race};
    if (place.table == TableId::Heroes)
        trial.contender.hero = HeroId{place.row};
    if (place.table == TableId::Races)
        trial.contender.race = RaceId{place.row};
    return trial;
}

bool Playtest::start(const Place& place, std::optional<std::uint64_t> seed) {
    if (!document_->finishTyping())
        return false;
    Trial trial = trialOf(place);
    trial.seed = seed.value_or(trial.seed);
    return begin(trial);
}

bool Playtest::startAtDepth(const Place& place) {
    if (!document_->finishTyping())
        return false;
    Trial offered = trialOf(place);
    if (place.table != TableId::Monsters)
        offered.depth = depth_;
    offered.contender.level = odds_->contenderAt(offered.depth).level;
    const std::shared_ptr<const Pack> pack = document_->sharedPack();
    const std::optional<Trial> trial = askForTrial(window(), *pack, *odds_, offered);
    if (trial)
        depth_ = trial->depth;
    return trial && begin(*trial);
}

bool Playtest::resume() {
    if (!document_->finishTyping())
        return false;
    if (game_ == nullptr) {
        const std::optional<PlaytestFolder::Kept> kept = folder_.last();
        if (!kept)
            return refuse(
                tr("There is no playtest to resume. %1 starts one.").arg(keyOrEntry(*this, Qt::Key_F5)));
        try {
            present(Session::resume(kept->save), kept->record);
        } catch (const Error& error) {
            return refuse(translated(error.what()));
        }
    }
    outdated_ = record_.packId == document_->pack().about.id &&
                session()->view().pack() != *trialCopyOf(document_->pack());
    describeGame();
    return true;
}

bool Playtest::retry() {
    return again(std::nullopt);
}

std::optional<TrialRecord> Playtest::lastRecord() const {
    if (game_ != nullptr)
        return record_;
    const std::optional<PlaytestFolder::Kept> kept = folder_.last();
    return kept ? std::optional(kept->record) : std::nullopt;
}

bool Playtest::again(std::optional<std::uint64_t> seed) {
    if (!document_->finishTyping())
        return false;
    std::optional<TrialRecord> last = lastRecord();
    if (!last)
        return refuse(tr("There is no playtest to retry. %1 starts one.").arg(keyOrEntry(*this, Qt::Key_F5)));
    if (last->packId != document_->pack().about.id)
        return refuse(tr("The last playtest was of another pack, so it cannot be retried with this one. "
                         "%1 on a row starts a new one.")
                          .arg(keyOrEntry(*this, Qt::Key_F5)));
    last->trial.seed = seed.value_or(last->trial.seed);
    return begin(last->trial);
}

bool Playtest::begin(const Trial& trial) {
    const Pack& pack = document_->pack();
    const std::vector<Problem> problems = document_->problemsNow();
    if (hasErrors(problems))
        return refuse(tr("The pack cannot be played while it has errors. The first is in %1.")
                          .arg(translated(printable(toText(pack, problems.front())))));
    try {
        const Game game = stage(trialCopyOf(pack), trial);
        TrialRecord record{trial, pack.about.id, describe(pack, trial)};
        // Its file must be closed before it can be replaced.
        delete std::exchange(game_, nullptr);
        std::unique_ptr<Session> session = folder_.begin(game, record);
        present(std::move(session), std::move(record));
        return true;
    } catch (const Error& error) {
        return refuse(tr("The playtest cannot start: %1.").arg(translated(error.what())));
    }
}

bool Playtest::refuse(const QString& why) {
    Q_EMIT refused(why);
    return false;
}

void Playtest::present(std::unique_ptr<Session> session, TrialRecord record) {
    record_ = std::move(record);
    outdated_ = false;
    session->shareRecall(shelf_.profile());
    game_ = new GamePage(std::move(session), shelf_, Stakes::Trial);
    connect(game_, &GamePage::changed, this, &Playtest::describeGame);
    connect(game_, &GamePage::leaveAsked, this, &Playtest::leaveAsked);
    // Queued, because another game destroys the page that asks.
    connect(game_, &GamePage::anotherAsked, this, [this] { again(randomSeed()); }, Qt::QueuedConnection);
    qobject_cast<QBoxLayout*>(layout())->addWidget(game_, 1);
    setFocusProxy(game_);
    describeGame();
    if (isVisible()) {
        game_->show();
        game_->setFocus();
        Q_EMIT menusChanged();
    }
}

void Playtest::describeGame() {
    QString words = tr("Playtest: %1  ·  seed %2")
                        .arg(translated(record_.description), QString::number(record_.trial.seed));
    if (const std::optional<Summary> summary = session()->summary())
        words += "  ·  " + translated(summary->fate);
    if (outdated_)
        words += "  ·  " + tr("It began before your last edits. Retry to meet them.");
    else if (session()->path().empty())
        words += "  ·  " + tr("It could not be saved, so it lasts only as long as this window.");
    caption_->setText(words);
}

} // namespace yendor
