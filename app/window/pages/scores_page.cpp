#include "app/window/pages/scores_page.h"

#include "app/window/keys/keyboard.h"
#include "app/window/pages/page_layout.h"
#include "app/window/pages/score_table.h"
#include "editor/base/qt_text.h"
#include "editor/document/pack_questions.h"

#include <QComboBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPushButton>

namespace yendor {
namespace {

/// A pack that is no longer installed goes by the title that it had.
QString packTitle(const ScoredGame& game, std::span<const PackListing> packs, const Shelf& shelf) {
    const std::string& id = game.score.packId;
    const auto pack =
        std::ranges::find_if(packs, [&](const PackListing& each) { return shelf.isOf(each, id); });
    if (pack != packs.end())
        return titleOf(pack->about);
    return translated(printable(game.occasion ? game.occasion->packTitle : id));
}

/// Words run from A, and figures from the greatest.
Qt::SortOrder usualOrder(int column) {
    const bool rises = column == ScoreTable::Rank || column == ScoreTable::HeroName ||
                       column == ScoreTable::Calling || column == ScoreTable::Fate;
    return rises ? Qt::AscendingOrder : Qt::DescendingOrder;
}

} // namespace

ScoresPage::ScoresPage(Shelf shelf, std::string packId, std::string gameId)
    : shelf_(std::move(shelf)), packId_(std::move(packId)), gameId_(std::move(gameId)), packs_(new QComboBox),
      order_(new QComboBox), table_(new ScoreTable(ScoreTable::Detail::Full)),
      none_(wrappedLabel("noScores", theme::font(14), theme::muted)),
      file_(wrappedLabel("scoreFile", theme::font(12), theme::muted)),
      open_(theme::button("openScore", tr("Open in Saves (Enter)"), true)) {
    table_->setObjectName("scores");
    table_->setAccessibleName(tr("Scores"));
    fillSpareHeight(table_, 120);
    none_->setText(tr("No game has ended yet. Win, die or give up, and it will be listed here."));
    none_->setAlignment(Qt::AlignCenter);
    QVBoxLayout* card = makeCard(tr("Scores"));
    card->addLayout(makeChoices());
    card->addWidget(table_, 1);
    card->addWidget(none_, 1);
    QPushButton* const back = theme::button("leaveScores", tr("Back (Esc)"), false);
    auto* foot = new QHBoxLayout;
    foot->addWidget(file_, 1);
    foot->addWidget(back);
    foot->addWidget(open_);
    card->addLayout(foot);
    makePageColumn(this, 820, 1200)->addWidget(card->parentWidget());

    connect(back, &QPushButton::clicked, this, &ScoresPage::leaveAsked);
    connect(open_, &QPushButton::clicked, this, &ScoresPage::openChosen);
    connect(table_, &ScoreTable::openAsked, this, &ScoresPage::openChosen);
    connect(table_, &QTreeWidget::currentItemChanged, this, &ScoresPage::explainChosen);
}

QLayout* ScoresPage::makeChoices() {
    packs_->setObjectName("scorePack");
    packs_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    order_->setObjectName("scoreOrder");
    for (int column = 0; column < table_->columnCount(); ++column)
        order_->addItem(table_->headerItem()->text(column));
    auto* row = new QHBoxLayout;
    for (const auto& [title, box] : {std::pair(tr("Pack"), packs_), std::pair(tr("Sort by"), order_)}) {
        box->setAccessibleName(title);
        row->addWidget(theme::label(title, theme::font(12), theme::muted));
        row->addWidget(box, box == packs_ ? 3 : 1);
    }
    connect(packs_, &QComboBox::currentIndexChanged, this, &ScoresPage::listGames);
    connect(order_, &QComboBox::currentIndexChanged, this,
            [this](int column) { table_->sortByColumn(column, usualOrder(column)); });
    connect(table_->header(), &QHeaderView::sortIndicatorChanged, this, [this](int column) {
        const QSignalBlocker quietly(order_);
        order_->setCurrentIndex(column);
    });
    return row;
}

/// A file may have been renamed, or a game have ended, since the page was last in view.
void ScoresPage::showEvent(QShowEvent* event) {
    if (!event->spontaneous())
        listPacks();
}

void ScoresPage::listPacks() {
    saves_ = shelf_.finished();
    games_ = shelf_.profile().games();
    fillOccasions(games_, saves_);
    std::map<std::string, int> counts;
    for (const ScoredGame& game : games_)
        ++counts[game.score.packId];
    const std::vector<PackListing> installed = shelf_.packs().list();
    std::vector<std::pair<QString, QString>> entries;
    for (const ScoredGame& game : games_) {
        if (const int count = std::exchange(counts[game.score.packId], 0); count > 0)
            entries.emplace_back(packTitle(game, installed, shelf_) + "  ·  " +
                                     trn("%n game", "%n games", count),
                                 toQt(game.score.packId));
    }
    std::ranges::sort(entries);
    {
        const QSignalBlocker quietly(packs_);
        packs_->clear();
        for (const auto& [title, id] : entries)
            packs_->addItem(title, id);
        packs_->setCurrentIndex(std::max(0, packs_->findData(toQt(packId_))));
    }
    packs_->setEnabled(!games_.empty());
    order_->setEnabled(!games_.empty());
    table_->setVisible(!games_.empty());
    none_->setVisible(games_.empty());
    setFocusProxy(games_.empty() ? findChild<QWidget*>("leaveScores") : table_);
    listGames();
}

void ScoresPage::listGames() {
    packId_ = packs_->currentData().toString().toStdString();
    std::vector<ScoredGame> ofPack;
    std::ranges::copy_if(games_, std::back_inserter(ofPack),
                         [this](const ScoredGame& game) { return game.score.packId == packId_; });
    table_->list(std::move(ofPack), std::string(gameId_));
    explainChosen();
}

void ScoresPage::explainChosen() {
    const ScoredGame* const game = table_->chosen();
    const SaveListing* const save = game != nullptr ? saveOf(game->score, saves_) : nullptr;
    open_->setEnabled(game != nullptr);
    if (game == nullptr)
        return file_->clear();
    gameId_ = game->score.gameId;
    theme::tint(file_, save != nullptr ? theme::muted : theme::red);
    if (save != nullptr)
        file_->setText(tr("Its file is %1.").arg(pathText(save->path.filename())));
    else
        sayAloud(file_, goneText(game->score));
}

void ScoresPage::openChosen() {
    const ScoredGame* const game = table_->chosen();
    if (game == nullptr)
        return;
    saves_ = shelf_.finished();
    explainChosen();
    if (const SaveListing* const save = saveOf(game->score, saves_))
        Q_EMIT endAsked(std::filesystem::path(save->path));
}

void ScoresPage::keyPressEvent(QKeyEvent* event) {
    auto* const button = qobject_cast<QPushButton*>(focusWidget());
    if (cancels(*event))
        Q_EMIT leaveAsked();
    else if (!confirms(*event))
        event->ignore();
    else if (button != nullptr)
        button->click();
    else
        openChosen();
}

} // namespace yendor
