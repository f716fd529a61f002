#include "editor/lab/setup_panel.h"

#include "editor/base/announce.h"
#include "editor/base/menu_keys.h"
#include "editor/base/qt_text.h"
#include "editor/forms/buttons.h"
#include "editor/frame/panels.h"
#include "editor/lab/dial_picker.h"
#include "editor/lab/study_runner.h"
#include "editor/theme/theme.h"
#include "engine/content/diff.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QKeyEvent>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>

namespace yendor {
namespace {

using sim::StudyKind;

constexpr int panelWidth = 272;
constexpr int usualGames = 1000;
constexpr int mostGames = 100'000;
constexpr std::size_t mostEditsListed = 3;
constexpr qsizetype longestEdit = 90;

QLabel* heading(const QString& words) {
    return theme::label(words, theme::headingFont(), theme::muted);
}

/// "troll, level: 6 → 2".
QString lineOf(const Difference& difference) {
    std::string line = schemaOf(difference.place.table).single() ? "" : difference.name;
    if (difference.change == DifferenceKind::Changed)
        appendListed(line, fmt::format("{}: {} → {}", replaced(difference.place.column, "_", " "),
                                       difference.before, difference.after));
    else
        appendListed(line, nameOf(difference.change), ": ");
    return abridged(toQt(printable(line)), longestEdit);
}

QString timeLeft(double seconds) {
    return seconds < 90 ? tr("%1 s left").arg(std::ceil(seconds))
                        : tr("%1 min left").arg(std::round(seconds / 60));
}

/// There is a choice only if the pack has several rows. It is kept for as long as the pack has that one.
void listRows(QComboBox& box, const Pack& pack, const TableSchema& table) {
    const QVariant chosen = box.currentData();
    box.clear();
    for (std::size_t row = 0; row < table.size(pack); ++row)
        box.addItem(translatedName(table.nameAt(pack, row)), toQt(table.nameAt(pack, row)));
    box.setCurrentIndex(std::max(box.findData(chosen), 0));
    box.parentWidget()->setVisible(box.count() > 1);
}

/// A pack that has no namesake of the first row can still be compared, with its own first.
std::optional<std::string> choiceIn(const QComboBox& box, const sim::Study& study, const TableSchema& table) {
    const std::string name = box.currentData().toString().toStdString();
    const auto hasIt = [&](const sim::Variant& variant) {
        return !table.names(*variant.pack).rowsNamed(name).empty();
    };
    if (box.currentIndex() > 0 || (box.count() > 1 && std::ranges::all_of(study.variants, hasIt)))
        return name;
    return std::nullopt;
}

} // namespace

SetupPanel::SetupPanel(PackDocument& document, const PackKeeper& keeper, const StudyRunner& runner)
    : document_(&document), keeper_(&keeper), runner_(&runner),
      edits_(wrappedLabel("labEdits", theme::font(12), theme::muted)),
      compareEdits_(theme::button("compareEdits", {}, false)), kinds_(new QButtonGroup(this)),
      pack_(new PackChooser("labPack", document, keeper, PackChooser::Source::Edited)),
      baseline_(new PackChooser("labBaseline", document, keeper, PackChooser::Source::Saved)),
      dial_(new DialPicker), hero_(new QComboBox), race_(new QComboBox),
      games_(numberBox("labGames", 1, mostGames, usualGames)),
      firstSeed_(numberBox("labFirstSeed", 0, largestNumber, 1)),
      refusal_(wrappedLabel("labRefusal", theme::font(12), theme::red)), progress_(new QProgressBar),
      run_(theme::button("runStudy", {}, true)) {
    theme::fixWidth(this, panelWidth);
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidgetResizable(true);
    scroller->setWidget(makeForm());
    QVBoxLayout* const column = columnIn(this);
    column->addWidget(scroller, 1);
    column->addLayout(makeFoot());
    setFocusProxy(run_);

    connect(compareEdits_, &QPushButton::clicked, this, &SetupPanel::editsAsked);
    connect(run_, &QPushButton::clicked, this, [this] {
        runner_->state() == StudyRunner::State::Running ? Q_EMIT cancelAsked() : Q_EMIT runAsked();
    });
    connect(kinds_, &QButtonGroup::idToggled, this, &SetupPanel::showKind);
    connect(pack_, &PackChooser::chosen, this, &SetupPanel::showKind);
    connect(&runner, &StudyRunner::began, refusal_, &QLabel::hide);
    connect(&runner, &StudyRunner::changed, this, &SetupPanel::showProgress);
    connect(&document, &PackDocument::changed, this, [this] {
        if (isVisible())
            listPacks();
    });
    labelWithKey(compareEdits_, tr("Easier or harder?  (%1)"), Qt::Key_F12);
    followKeys(run_, [this] { showProgress(); });
}

QWidget* SetupPanel::makeForm() {
    auto* form = new QWidget;
    auto* column = new QVBoxLayout(form);
    column->setContentsMargins(theme::margin, theme::margin, theme::margin, 0);
    column->setSpacing(8);
    column->addWidget(heading(tr("Your edits")));
    column->addWidget(edits_);
    column->addWidget(compareEdits_);
    column->addSpacing(10);
    column->addWidget(heading(tr("Study")));
    column->addLayout(makeKinds());
    column->addWidget(underTitle(tr("Pack"), pack_));
    column->addWidget(underTitle(tr("Against"), baseline_));
    column->addWidget(dial_);
    hero_->setObjectName("labRole");
    race_->setObjectName("labRace");
    for (QComboBox* const box : {race_, hero_}) {
        theme::fixHeight(box, theme::controlHeight);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    }
    column->addLayout(form::lineIn(nullptr, {underTitle(tr("Race"), race_), underTitle(tr("Role"), hero_)}));
    column->addLayout(form::lineIn(
        nullptr, {underTitle(tr("Games of each"), games_), underTitle(tr("First seed"), firstSeed_)}));
    column->addStretch();
    return form;
}

QLayout* SetupPanel::makeKinds() {
    QHBoxLayout* const line = form::lineIn(nullptr);
    for (const auto& [kind, name] : {std::pair{StudyKind::Run, QT_TR_NOOP("Measure")},
                                     {StudyKind::Comparison, QT_TR_NOOP("Compare")},
                                     {StudyKind::Sweep, QT_TR_NOOP("Sweep")}}) {
        QPushButton* const button = theme::button(QString("lab") + name, tr(name), false);
        button->setCheckable(true);
        button->setChecked(kind == StudyKind::Run);
        theme::makeCompact(button, 0);
        theme::style(button, "QPushButton:checked { background: @chosen; color: @text; font-weight: bold; }");
        kinds_->addButton(button, static_cast<int>(kind));
        line->addWidget(button);
    }
    return line;
}

QLayout* SetupPanel::makeFoot() {
    progress_->setObjectName("labProgress");
    progress_->setAccessibleName(tr("Games played"));
    progress_->setFont(theme::font(12));
    theme::fixHeight(progress_, theme::controlHeight);
    refusal_->hide();
    auto* foot = new QVBoxLayout;
    foot->setContentsMargins(theme::margin, 8, theme::margin, 12);
    foot->setSpacing(8);
    foot->addWidget(refusal_);
    foot->addWidget(progress_);
    foot->addWidget(run_);
    return foot;
}

StudyKind SetupPanel::kind() const {
    return static_cast<StudyKind>(kinds_->checkedId());
}

void SetupPanel::showEvent(QShowEvent* /*event*/) {
    listPacks();
}

void SetupPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        event->ignore();
    else if (compareEdits_->hasFocus() || run_->hasFocus())
        (run_->hasFocus() ? run_ : compareEdits_)->click();
    else
        Q_EMIT runAsked();
}

void SetupPanel::listPacks() {
    const std::vector<PackListing> files = keeper_->packs().list();
    pack_->refresh(files);
    baseline_->refresh(files);
    showKind();
    showEdits();
}

void SetupPanel::showEdits() {
    const std::vector<Difference> edits = document_->isModified()
                                              ? diffPacks(*document_->saved(), document_->pack())
                                              : std::vector<Difference>();
    QStringList lines;
    for (const Difference& edit : std::span(edits).first(std::min(edits.size(), mostEditsListed)))
        lines << lineOf(edit);
    if (edits.size() > mostEditsListed)
        lines << tr("and %1 more").arg(edits.size() - mostEditsListed);
    if (edits.empty())
        lines << tr(
            "None unsaved. Change a monster, an item or a rule, then ask here what that did to the game.");
    edits_->setText(lines.join('\n'));
    theme::tint(edits_, edits.empty() ? theme::muted : theme::text);
    compareEdits_->setEnabled(document_->isModified());
    // A sweep most likely concerns what was just edited.
    if (!edits.empty() && std::exchange(lastEdit_, edits.front().place) != edits.front().place) {
        dial_->setPack(document_->sharedPack());
        dial_->goTo(edits.front().place);
        showKind();
    }
}

void SetupPanel::listHeroes() {
    std::shared_ptr<const Pack> pack;
    try {
        pack = pack_->variant().pack;
    } catch (const Error&) {
        pack = std::make_shared<Pack>(); // Running the study says what is wrong with the file.
    }
    listRows(*hero_, *pack, schemaOf(TableId::Heroes));
    listRows(*race_, *pack, schemaOf(TableId::Races));
}

void SetupPanel::showKind() {
    listHeroes();
    baseline_->parentWidget()->setVisible(kind() == StudyKind::Comparison);
    dial_->setVisible(kind() == StudyKind::Sweep);
    refusal_->hide();
    if (kind() != StudyKind::Sweep)
        return;
    try {
        dial_->setPack(pack_->variant().pack);
    } catch (const Error& error) {
        dial_->setPack(nullptr);
        refuse(sentenceOf(error));
    }
}

void SetupPanel::showProgress() {
    const bool running = runner_->state() == StudyRunner::State::Running;
    run_->setText(running ? withKeyInForce(tr("Cancel  (%1)"), *this, Qt::Key_Escape)
                          : withKeyInForce(tr("Run  (%1)"), *this, Qt::Key_F5));
    theme::setPrimary(run_, !running);
    progress_->setVisible(running);
    if (!running)
        return;
    const auto wanted = static_cast<int>(runner_->seedsWanted().value_or(0));
    const auto played = static_cast<int>(runner_->report()->seedsPlayed());
    progress_->setRange(0, wanted);
    progress_->setValue(played);
    QString text = tr("%1 of %2").arg(grouped(played), grouped(wanted));
    if (played > 0 && runner_->seconds() > 1)
        text += "  ·  " + timeLeft(runner_->seconds() * (wanted - played) / played);
    progress_->setFormat(text);
}

void SetupPanel::refuse(const QString& why) {
    refusal_->setText(why);
    refusal_->show();
    announce(this, why);
}

void SetupPanel::setUpForEdits() {
    listPacks();
    pack_->chooseUsual();
    baseline_->chooseUsual();
    kinds_->button(static_cast<int>(StudyKind::Comparison))->setChecked(true);
}

sim::Study SetupPanel::study() {
    for (QSpinBox* const box : findChildren<QSpinBox*>())
        box->interpretText();
    const auto first = static_cast<std::uint64_t>(firstSeed_->value());
    const sim::Seeds seeds{first, first + static_cast<std::uint64_t>(games_->value()) - 1};
    sim::Study study = studyOfPacks(seeds);
    listHeroes();
    if (const std::optional<std::string> hero = choiceIn(*hero_, study, schemaOf(TableId::Heroes)))
        sim::chooseHero(study, *hero);
    if (const std::optional<std::string> race = choiceIn(*race_, study, schemaOf(TableId::Races)))
        sim::chooseRace(study, *race);
    return study;
}

sim::Study SetupPanel::studyOfPacks(sim::Seeds seeds) {
    if (kind() == StudyKind::Sweep) {
        dial_->setPack(pack_->variant().pack);
        return dial_->study(seeds);
    }
    if (kind() == StudyKind::Run)
        return {StudyKind::Run, {pack_->variant()}, seeds};
    return {StudyKind::Comparison, {baseline_->variant(), pack_->variant()}, seeds};
}

} // namespace yendor
