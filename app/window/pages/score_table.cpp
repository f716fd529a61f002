#include "app/window/pages/score_table.h"

#include "app/window/keys/keyboard.h"
#include "app/window/wording.h"
#include "editor/base/qt_text.h"
#include "editor/theme/theme.h"
#include "engine/base/daily.h"

#include <QDateTime>
#include <QHeaderView>
#include <QKeyEvent>

namespace yendor {
namespace {

constexpr int orderRole = Qt::UserRole; ///< A number to sort by, where the text will not do.
constexpr int narrowestText = 90;

constexpr std::array headings{QT_TR_NOOP("Rank"),    QT_TR_NOOP("Score"), QT_TR_NOOP("Hero"),
                              QT_TR_NOOP("Calling"), QT_TR_NOOP("Fate"),  QT_TR_NOOP("Depth"),
                              QT_TR_NOOP("Turns"),   QT_TR_NOOP("Seed"),  QT_TR_NOOP("Date")};

class ScoreRow : public QTreeWidgetItem {
public:
    void set(int column, const QString& words, const QVariant& order = {}) {
        setText(column, words);
        setToolTip(column, plainToolTip(words));
        setData(column, orderRole, order);
    }

    void setFigure(int column, int figure) {
        set(column, grouped(figure), figure);
        setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }

    int rank() const { return data(ScoreTable::Rank, orderRole).toInt(); }

    bool operator<(const QTreeWidgetItem& other) const override {
        const int column = treeWidget()->sortColumn();
        const QVariant mine = data(column, orderRole);
        const QVariant theirs = other.data(column, orderRole);
        if (mine.isValid() && theirs.isValid())
            return QVariant::compare(mine, theirs) == QPartialOrdering::Less;
        // What is not known comes before what is.
        if (mine.isValid() || theirs.isValid())
            return theirs.isValid();
        return text(column).compare(other.text(column), Qt::CaseInsensitive) < 0;
    }
};

/// In brief, it also says where.
QString fateOf(const ScoredGame& game, ScoreTable::Detail detail) {
    const Score& score = game.score;
    if (score.status == Status::Won)
        return tr("won");
    QString fate = score.killer.empty() ? tr("gave up") : translatedName(score.killer);
    if (game.occasion && !game.occasion->realm.empty())
        return fate + ", " + translatedName(game.occasion->realm);
    return detail == ScoreTable::Detail::Brief ? fate + ", " + depthTitle(score.depth).toLower() : fate;
}

void addOccasion(ScoreRow& row, const Occasion& occasion) {
    const std::optional<std::chrono::year_month_day> day = dayOfSeed(occasion.seed);
    row.set(ScoreTable::Seed, day ? tr("★ daily, %1").arg(dateText(*day)) : QString::number(occasion.seed),
            QVariant::fromValue<qulonglong>(occasion.seed));
    row.setToolTip(ScoreTable::Seed, QString::number(occasion.seed));
    const qint64 seconds = occasion.ended.time_since_epoch().count();
    row.set(ScoreTable::Date, dateText(QDateTime::fromSecsSinceEpoch(seconds).date()), seconds);
}

ScoreRow* rowFor(const ScoredGame& game, int rank, ScoreTable::Detail detail) {
    const Score& score = game.score;
    const Occasion occasion = game.occasion.value_or(Occasion{});
    auto* const row = new ScoreRow;
    row->setFigure(ScoreTable::Rank, rank);
    row->setFigure(ScoreTable::Points, score.score);
    row->setFigure(ScoreTable::Depth, score.depth);
    row->setFigure(ScoreTable::Turns, score.turns);
    row->set(ScoreTable::Calling,
             translated(printable(score.calling.empty() ? occasion.role : score.calling)));
    row->set(ScoreTable::Fate, fateOf(game, detail));
    QString hero = nameText(score.heroName);
    if (detail == ScoreTable::Detail::Brief && !score.calling.empty())
        hero += ", " + row->text(ScoreTable::Calling);
    if (detail == ScoreTable::Detail::Brief && dayOfSeed(occasion.seed))
        hero = tr("%1 ★ daily").arg(hero);
    row->set(ScoreTable::HeroName, hero);
    if (game.occasion)
        addOccasion(*row, occasion);
    return row;
}

} // namespace

QString goneText(const Score& score) {
    return tr("The file of %1’s game is gone: it has been deleted, or moved to a place that Yendor does not "
              "know.")
        .arg(nameText(score.heroName));
}

ScoreTable::ScoreTable(Detail detail) : detail_(detail) {
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setFrameShape(QFrame::NoFrame);
    theme::style(this, "QTreeView { background: @panel; border: 0; } QTreeView::item { padding: 3px 14px 3px "
                       "6px; border: 0px; } "
                       "QHeaderView::section { padding-right: 17px; } "
                       "QTreeView::item:selected { background: @chosen; color: @text; }");
    QStringList titles;
    for (const char* const heading : headings)
        titles << tr(heading);
    setHeaderLabels(titles);
    for (const Column column : {Rank, Points, Depth, Turns})
        headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    header()->setSectionsMovable(false);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(1);
    if (detail == Detail::Full) {
        sortByColumn(Rank, Qt::AscendingOrder);
        setSortingEnabled(true);
    } else {
        setHeaderHidden(true);
        for (const Column column : {Calling, Depth, Turns, Seed, Date})
            hideColumn(column);
    }
    theme::follow(this, [this] { fitColumns(); });
    connect(this, &QTreeWidget::itemDoubleClicked, this, &ScoreTable::openAsked);
}

void ScoreTable::list(std::vector<ScoredGame> games, const std::string& gameId) {
    clear();
    games_ = std::move(games);
    QList<QTreeWidgetItem*> rows;
    QTreeWidgetItem* wanted = nullptr;
    for (const ScoredGame& game : games_) {
        rows << rowFor(game, static_cast<int>(rows.size()) + 1, detail_);
        if (game.score.gameId == gameId)
            wanted = rows.back();
    }
    addTopLevelItems(rows);
    // On the end page, only the game that has just ended is picked out.
    if (wanted != nullptr || detail_ == Detail::Full)
        setCurrentItem(wanted != nullptr ? wanted : topLevelItem(0));
    fitColumns();
}

const ScoredGame* ScoreTable::chosen() const {
    const auto* const row = dynamic_cast<ScoreRow*>(currentItem());
    return row != nullptr ? &games_.at(static_cast<std::size_t>(row->rank() - 1)) : nullptr;
}

/// The fate takes what is spare. Short of room, it and the names are cut before any figure is.
void ScoreTable::fitColumns() {
    int spare = viewport()->width();
    for (int column = 0; column < columnCount(); ++column) {
        resizeColumnToContents(column);
        spare -= columnWidth(column);
    }
    for (const Column column : {Fate, HeroName, Calling}) {
        const int width = columnWidth(column);
        const int fitted = std::max(width + spare, std::min(width, theme::scaled(narrowestText)));
        if (!isColumnHidden(column)) {
            setColumnWidth(column, fitted);
            spare -= fitted - width;
        }
    }
}

void ScoreTable::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    fitColumns();
}

void ScoreTable::keyPressEvent(QKeyEvent* event) {
    if (confirms(*event))
        Q_EMIT openAsked();
    else
        QTreeWidget::keyPressEvent(event);
}

} // namespace yendor
