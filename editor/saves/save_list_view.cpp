#include "editor/saves/save_list_view.h"

#include "editor/base/qt_text.h"
#include "editor/frame/entry_list.h"
#include "editor/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>

namespace yendor {
namespace {

constexpr std::size_t readAtOnce = 24; ///< More than a tall window shows.

bool isRead(const SaveListing& save) {
    return !save.id.empty() || !save.problem.empty();
}

void describe(QListWidgetItem& entry, const SaveListing& save, bool seenThrough) {
    const QString stem = toQt(printable(save.path.stem().string()));
    const QString hero = nameText(save.heroName);
    entry.setText(stem);
    entry.setToolTip(plainToolTip(pathText(save.path)));
    entry.setData(troubleRole, !save.problem.empty());
    if (!save.problem.empty() || !isRead(save)) {
        entry.setData(detailRole, isRead(save) ? tr("It cannot be read") : "…\n ");
        return;
    }
    QStringList marks{translated(toText(save.provenance.marks)),
                      seenThrough ? tr("seen through") : QString()};
    marks.removeAll(QString());
    QStringList about{stem.startsWith(hero) ? QString() : hero, marks.join(", "),
                      translatedName(save.firstLevel.empty() ? save.packTitle : capitalized(save.firstLevel)),
                      translatedName(save.calling)};
    about.removeAll(QString());
    const QString turn = tr("turn %1").arg(grouped(save.turn));
    entry.setData(noteRole, turn);
    const QString detail = fateOf(save) + '\n' + about.join(" · ");
    entry.setData(detailRole, detail);
    entry.setData(Qt::AccessibleTextRole, QString(entry.text() + ", " + turn + ". " + detail));
}

} // namespace

QString fateOf(const SaveListing& save) {
    const int reached = save.score ? save.score->depth : save.depth;
    const QString level = reached > 0 ? tr("Depth %1").arg(grouped(reached)) : tr("Town");
    const QString depth = (save.realm.empty() ? level : translatedName(capitalized(save.realm))) + " · ";
    switch (save.status) {
    case Status::Playing: return depth + (save.inUse ? tr("being played") : tr("unfinished"));
    case Status::Dead:
        return depth + tr("killed by %1").arg(translatedName(save.score.value_or(Score{}).killer));
    case Status::Won: return depth + tr("won");
    case Status::Quit: return depth + tr("gave up");
    }
    return {};
}

SaveListView::SaveListView() : filter_(new QLineEdit), entries_(makeEntryList("saves", tr("Saved games"))) {
    filter_->setObjectName("saveFilter");
    filter_->setPlaceholderText(tr("Filter"));
    filter_->setAccessibleName(tr("Filter the saved games"));

    entries_->setContextMenuPolicy(Qt::ActionsContextMenu);
    QLabel* const heading = theme::label(tr("Saved games"), theme::headingFont(), theme::muted);
    theme::pad(heading, {8, 0, 0, 0});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 14, 6, 0);
    column->setSpacing(8);
    column->addWidget(heading);
    column->addWidget(filter_);
    column->addWidget(entries_, 1);
    setFocusProxy(entries_);
    connect(filter_, &QLineEdit::textChanged, this, &SaveListView::followFilter);
    connect(filter_, &QLineEdit::returnPressed, this, [this] { setFocus(); });
    connect(entries_, &QListWidget::currentRowChanged, this, [this] {
        filter();
        if (const SaveListing* const save = current())
            Q_EMIT chosen(std::filesystem::path(save->path));
    });
}

void SaveListView::list(std::vector<std::filesystem::path> files, std::set<std::string> unscored) {
    const std::filesystem::path before = current() != nullptr ? current()->path : "";
    std::map<std::filesystem::path, SaveListing> known;
    for (SaveListing& save : saves_)
        known.emplace(save.path, std::move(save));
    unscored_ = std::move(unscored);
    saves_.clear();
    for (std::filesystem::path& file : files) {
        const auto written = lastWritten(file);
        const auto old = known.find(file);
        const bool same = old != known.end() && old->second.lastPlayed == written && !old->second.inUse;
        saves_.push_back(same ? old->second : SaveListing{.path = std::move(file), .lastPlayed = written});
    }
    std::ranges::sort(saves_, [](const SaveListing& a, const SaveListing& b) {
        return std::tie(b.lastPlayed, a.path) < std::tie(a.lastPlayed, b.path);
    });
    const auto readSome = [](std::vector<SaveListing>& saves, std::size_t count,
                             const std::stop_token& stop) {
        for (SaveListing& save : std::span(saves).first(std::min(count, saves.size()))) {
            if (!isRead(save) && !stop.stop_requested())
                save = describeSave(save.path);
        }
    };
    readSome(saves_, readAtOnce, {});
    fill();
    choose(before);
    reader_.cancel();
    if (std::ranges::all_of(saves_, isRead))
        return;
    reader_.run(
        [readSome, unread = saves_](const std::stop_token& stop) {
            std::vector<SaveListing> saves = unread;
            readSome(saves, saves.size(), stop);
            return saves;
        },
        [this](std::vector<SaveListing> saves) {
            saves_ = std::move(saves);
            fill();
        });
}

void SaveListView::fill() {
    const QSignalBlocker quietly(entries_);
    while (entries_->count() > std::ssize(saves_))
        delete entries_->takeItem(entries_->count() - 1);
    while (entries_->count() < std::ssize(saves_))
        entries_->addItem(QString());
    {
        // The view is told once, in place of once for every value.
        const QSignalBlocker batched(entries_->model());
        for (int row = 0; const SaveListing& save : saves_) {
            QListWidgetItem& entry = *entries_->item(row++);
            entry.setData(noteRole, QString());
            describe(entry, save, unscored_.contains(save.id));
        }
    }
    filter();
    entries_->doItemsLayout();
}

bool SaveListView::matches(int row) const {
    const QListWidgetItem& entry = *entries_->item(row);
    const QString text = entry.text() + ' ' + entry.data(detailRole).toString();
    return std::ranges::all_of(filter_->text().split(' ', Qt::SkipEmptyParts),
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

/// The chosen game is what every command acts on, so it is never hidden.
void SaveListView::filter() {
    for (int row = 0; row < entries_->count(); ++row)
        entries_->setRowHidden(row, row != entries_->currentRow() && !matches(row));
}

void SaveListView::followFilter() {
    for (int row = 0; current() != nullptr && row < entries_->count() && !matches(entries_->currentRow());
         ++row) {
        if (matches(row))
            entries_->setCurrentRow(row);
    }
    filter();
}

void SaveListView::choose(const std::filesystem::path& path) {
    const QSignalBlocker quietly(entries_);
    const auto found = std::ranges::find(saves_, path, &SaveListing::path);
    entries_->setCurrentRow(found != saves_.end() ? static_cast<int>(found - saves_.begin()) : 0);
    filter();
}

const SaveListing* SaveListView::current() const {
    return chosenOf(saves_, entries_);
}

} // namespace yendor
