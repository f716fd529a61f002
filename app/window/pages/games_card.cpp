#include "app/window/pages/games_card.h"

#include "app/window/pages/page_layout.h"
#include "app/window/wording.h"
#include "editor/base/qt_text.h"
#include "editor/frame/entry_list.h"

#include <QPushButton>

namespace yendor {
namespace {

QString ageOf(std::filesystem::file_time_type time) {
    using namespace std::chrono;
    const auto age = std::filesystem::file_time_type::clock::now() - time;
    if (age < minutes(1))
        return tr("just now");
    if (age < hours(1))
        return trn("%n minute ago", "%n minutes ago", duration_cast<minutes>(age).count());
    return age < days(1) ? trn("%n hour ago", "%n hours ago", duration_cast<hours>(age).count())
                         : trn("%n day ago", "%n days ago", duration_cast<days>(age).count());
}

bool playable(const SaveListing& save) {
    return save.problem.empty() && !save.inUse;
}

QString standingOf(const SaveListing& save) {
    QString game = save.firstLevel.empty() ? translated(save.packTitle) : levelTitle(save.firstLevel);
    if (!save.calling.empty())
        game += " · " + translated(save.calling);
    if (!save.provenance.marks.empty())
        game += " (" + translated(toText(save.provenance.marks)) + ")";
    const QString place = save.realm.empty() ? depthTitle(save.depth).toLower() : translatedName(save.realm);
    return tr("%1 · %2 · level %3 · turn %4").arg(game, place, grouped(save.heroLevel), grouped(save.turn));
}

QListWidgetItem* entryFor(const SaveListing& save) {
    auto* entry = new QListWidgetItem;
    if (save.problem.empty()) {
        // "Rodney 2" tells one Rodney from another.
        const QString stem = pathText(save.path.stem());
        entry->setText(stem.startsWith(toQt(save.heroName)) ? stem : toQt(save.heroName));
        entry->setData(noteRole, save.inUse ? tr("open in another window") : ageOf(save.lastPlayed));
        entry->setData(detailRole, standingOf(save));
    } else {
        entry->setText(pathText(save.path.filename()));
        entry->setData(noteRole, tr("cannot be read"));
    }
    const QString detail = entry->data(detailRole).toString();
    entry->setData(troubleRole, !playable(save));
    entry->setData(Qt::AccessibleTextRole,
                   QString("%1, %2. %3").arg(entry->text(), entry->data(noteRole).toString(), detail));
    entry->setToolTip(plainToolTip(QString(detail + '\n' + pathText(save.path)).trimmed()));
    return entry;
}

} // namespace

GamesCard::GamesCard()
    : list_(makeEntryList("games", tr("Unfinished games"))),
      none_(wrappedLabel("noGames", theme::font(), theme::muted)),
      problem_(wrappedLabel("gameProblem", theme::font(), theme::red)),
      resume_(theme::button("resume", tr("Resume"), true)) {
    none_->setText(
        tr("None yet. Every turn is saved, so close the window whenever you like and find the game here."));
    none_->setAlignment(Qt::AlignCenter);
    fillSpareHeight(list_, 68);
    QVBoxLayout* card = makeCard(tr("Unfinished games"), this);
    card->addWidget(none_, 1);
    card->addWidget(list_, 1);
    card->addWidget(problem_);
    card->addWidget(resume_);
    setFocusProxy(list_);
    connect(list_, &QListWidget::currentRowChanged, this, &GamesCard::explainChosen);
    connect(list_, &QListWidget::itemDoubleClicked, this, &GamesCard::resumeChosen);
    connect(resume_, &QPushButton::clicked, this, &GamesCard::resumeChosen);
}

void GamesCard::list(std::vector<SaveListing> saves) {
    const SaveListing* const before = chosenOf(saves_, list_);
    const std::filesystem::path kept = before != nullptr && playable(*before) ? before->path : "";
    list_->clear();
    saves_ = std::move(saves);
    for (const SaveListing& save : saves_)
        list_->addItem(entryFor(save));
    auto chosen = std::ranges::find(saves_, kept, &SaveListing::path);
    if (chosen == saves_.end())
        chosen = std::ranges::find_if(saves_, playable);
    list_->setCurrentRow(chosen == saves_.end() ? 0 : static_cast<int>(chosen - saves_.begin()));
    none_->setVisible(saves_.empty());
    list_->setVisible(!saves_.empty());
    resume_->setVisible(!saves_.empty());
    explainChosen();
}

bool GamesCard::hasPlayable() const {
    return std::ranges::any_of(saves_, playable);
}

void GamesCard::explainChosen() {
    const SaveListing* save = chosenOf(saves_, list_);
    resume_->setEnabled(save != nullptr && playable(*save));
    const bool troubled = save != nullptr && !save->problem.empty();
    complain(troubled ? tr("%1 The Saves tab can recover a damaged game, or move it to the trash.")
                            .arg(translated(save->problem))
                      : QString());
}

void GamesCard::resumeChosen() {
    // Even one listed as in use is tried, since its window may have closed by now.
    if (const SaveListing* save = chosenOf(saves_, list_))
        Q_EMIT resumeAsked(std::filesystem::path(save->path));
}

void GamesCard::complain(const QString& problem) {
    sayAloud(problem_, problem);
}

void GamesCard::setDefault(bool isDefault) {
    markDefault(resume_, tr("Resume"), isDefault);
}

} // namespace yendor
