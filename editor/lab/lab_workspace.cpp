#include "editor/lab/lab_workspace.h"

#include "editor/base/menu_keys.h"
#include "editor/base/waiting.h"
#include "editor/frame/dialogs.h"
#include "editor/frame/panels.h"
#include "editor/lab/results_view.h"
#include "editor/lab/setup_panel.h"
#include "editor/transfer/file_questions.h"
#include "editor/transfer/level_export.h"
#include "engine/base/parallel.h"
#include "engine/lab/sim/report_csv.h"
#include "engine/lab/sim/results_file.h"
#include "engine/store/disk.h"

#include <QBoxLayout>
#include <QLabel>
#include <QStackedWidget>

namespace yendor {
namespace {

using State = StudyRunner::State;

constexpr std::size_t digitsInName = 6;

QWidget* makeEmptyPage() {
    QLabel* const page = theme::label({}, theme::font(), theme::muted);
    followKeys(page, [page] {
        page->setText(tr("The Lab has the auto-player play a pack a thousand times.\n\n"
                         "Measure shows how deep it gets, and what kills it.\n"
                         "Compare says whether one pack is easier than another.\n"
                         "Sweep tries one number at several values.\n\n"
                         "Choose one on the left, and press %1.")
                          .arg(keyOrEntry(*page, Qt::Key_F5)));
    });
    page->setObjectName("noStudy");
    page->setAlignment(Qt::AlignCenter);
    page->setWordWrap(true);
    theme::pad(page, {theme::margin, 0, theme::margin, 0});
    theme::style(page, "QLabel { background: @background; }");
    return page;
}

} // namespace

LabWorkspace::LabWorkspace(PackDocument& document, const PackKeeper& keeper,
                           std::filesystem::path savesFolder)
    : savesFolder_(std::move(savesFolder)), setup_(new SetupPanel(document, keeper, runner_)),
      results_(new ResultsView(runner_)), stage_(new QStackedWidget), status_(new StatusLine) {
    stage_->addWidget(makeEmptyPage());
    stage_->addWidget(results_);
    auto* sides = new QHBoxLayout;
    sides->addWidget(setup_);
    sides->addWidget(stage_, 1);
    QVBoxLayout* const column = columnIn(this);
    column->addLayout(sides, 1);
    column->addWidget(status_);
    setFocusProxy(setup_);
    makeMenus();

    connect(setup_, &SetupPanel::runAsked, this, &LabWorkspace::run);
    connect(setup_, &SetupPanel::editsAsked, this, &LabWorkspace::compareEdits);
    connect(setup_, &SetupPanel::cancelAsked, &runner_, &StudyRunner::cancel);
    connect(results_, &ResultsView::gameChosen, this, &LabWorkspace::openGame);
    connect(&runner_, &StudyRunner::changed, this, &LabWorkspace::showState);
    showState();
}

LabWorkspace::~LabWorkspace() {
    // They refer to the runner, which would otherwise go first.
    delete stage_;
    delete setup_;
}

void LabWorkspace::makeMenus() {
    auto* lab = new QMenu(tr("&Lab"), this);
    auto* view = new QMenu(tr("&View"), this);
    menus_ = {lab, view};
    const auto add = [this](QMenu* menu, const QString& text, const QKeySequence& key, auto act) {
        QAction* const action = menu->addAction(text, key, this, act);
        action->setAutoRepeat(false);
        return action;
    };
    add(lab, tr("&Run the study"), Qt::Key_F5, [this] { run(); });
    add(lab, tr("Compare my &edits"), Qt::Key_F12, [this] { compareEdits(); });
    cancel_ = add(lab, tr("&Cancel"), Qt::Key_Escape, [this] { runner_.cancel(); });
    lab->addSeparator();
    add(lab, tr("&Open a results file…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, [this] { askForResults(); });
    needGames_ << add(lab, tr("Export the &figures as CSV…"), Qt::CTRL | Qt::Key_E, [this] {
        exportAs(tr("Export the figures"), "figures.csv",
                 [this] { return sim::figuresCsv(*runner_.report()); });
    });
    needGames_ << add(lab, tr("Export the &games as CSV…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, [this] {
        exportAs(tr("Export the games"), "games.csv",
                 [this] { return sim::gamesCsv(runner_.report()->study(), runner_.endings()); });
    });
    needGames_ << add(lab, tr("Export the charts as &PNG…"), Qt::CTRL | Qt::Key_P, [this] {
        exportAs(tr("Export the charts"), "charts.png", [this] { return pngOf(results_->picture()); });
    });
    int index = 0;
    for (const char* const name : ResultsView::pageNames) {
        needGames_ << add(view, '&' + tr(name), Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + index),
                          [this, index] { results_->turnTo(static_cast<ResultsView::Page>(index)); });
        ++index;
    }
}

void LabWorkspace::attempt(const QString& refusal, const std::function<void()>& act) {
    try {
        act();
    } catch (const Error& error) {
        showRefusal(this, refusal, sentenceOf(error));
    }
}

void LabWorkspace::run() {
    try {
        runner_.play(setup_->study());
    } catch (const Error& error) {
        setup_->refuse(sentenceOf(error));
    }
}

void LabWorkspace::compareEdits() {
    setup_->setUpForEdits();
    run();
}

void LabWorkspace::askForResults() {
    if (const auto file = askWhatToOpen(this, tr("Open a results file"),
                                        tr("Results (*.ysim *.db *.sqlite);;All files (*)")))
        openResults(*file);
}

void LabWorkspace::openResults(const std::filesystem::path& file) {
    attempt(tr("The results cannot be shown."), [&] {
        if (const auto origin =
                waitOrCancel(this, tr("Reading the results…"), [file] { return sim::readOrigin(file); }))
            runner_.read({.variants = {{file.filename(), origin->pack}}, .seeds = {}}, file);
    });
}

void LabWorkspace::exportAs(const QString& title, const QString& suggested,
                            const std::function<std::string()>& bytes) {
    const QString suffix = suggested.section('.', -1);
    const auto path = askWhereToWrite(this, title, suggested.section('.', 0, 0), suffix.toUpper(), suffix);
    if (!path)
        return;
    attempt(tr("Nothing was exported."), [&] {
        replaceFile(*path, bytes());
        status_->say({status_->counts()}, tr("Exported %1").arg(pathText(*path)), theme::green);
    });
}

void LabWorkspace::openGame(std::size_t index) {
    const std::vector<sim::Variant>& variants = runner_.report()->study().variants;
    const sim::GameEnding listed = runner_.endings()[index];
    const auto replay = [pack = variants[index % variants.size()].pack, folder = savesFolder_, listed] {
        requirePlayable(*pack, QT_TR_NOOP("Its pack"));
        const sim::GameRunner player(pack);
        if (player.play(listed.seed).ending != listed)
            fail("Its results came from another version of Yendor, and this one plays seed {} differently.",
                 listed.seed);
        makeFolder(folder);
        const std::string name =
            fmt::format("auto-{}-{}{}", listed.seed, sim::contentDigest(*pack).substr(0, digitsInName),
                        saveKind.extension);
        const std::filesystem::path save = player.keep(listed.seed, folder / name).save;
        if (save.empty())
            fail("It never began: {}.", listed.fault);
        return save;
    };
    attempt(tr("That game cannot be opened."), [&] {
        if (const auto save = waitOrCancel(this, tr("Playing seed %1 again…").arg(listed.seed), replay))
            Q_EMIT saveMade(*save);
    });
}

void LabWorkspace::showState() {
    const std::int64_t games = std::ssize(runner_.endings());
    const QString cores = trn("%n core", "%n cores", coreCount());
    cancel_->setEnabled(runner_.state() == State::Running);
    for (QAction* const action : needGames_)
        action->setEnabled(games > 0);
    stage_->setCurrentIndex(runner_.state() == State::Idle ? 0 : 1);
    if (games == 0) {
        status_->say({cores}, {}, theme::muted);
        return;
    }
    std::int64_t turns = 0;
    for (std::size_t variant = 0; variant < runner_.report()->study().variants.size(); ++variant)
        turns += runner_.report()->tally(variant).turns();
    QStringList counts{trn("%n game", "%n games", games), trn("%n turn", "%n turns", turns)};
    if (runner_.seedsWanted())
        counts << tr("%1 s on %2").arg(runner_.seconds(), 0, 'f', 0).arg(cores);
    status_->say(counts, tr("Bands, whiskers and brackets are 95% intervals. Click a chart for its games."),
                 theme::muted);
}

} // namespace yendor
