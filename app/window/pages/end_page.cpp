#include "app/window/pages/end_page.h"

#include "app/window/docks/row_list.h"
#include "app/window/keys/keyboard.h"
#include "app/window/pages/pack_index.h"
#include "app/window/pages/page_layout.h"
#include "app/window/pages/score_table.h"
#include "app/window/wording.h"
#include "editor/base/qt_text.h"
#include "editor/theme/theme.h"

#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace yendor {
namespace {

constexpr std::size_t lastWords = 4;

QLabel* centred(const QString& name, const QString& text, const QFont& font, theme::Paint paint) {
    QLabel* label = wrappedLabel(name, font, paint);
    label->setText(text);
    label->setAlignment(Qt::AlignCenter);
    return label;
}

QLabel* headline(const Summary& summary) {
    const QString name = toQt(summary.heroName);
    const QFont font = theme::font(30, QFont::Bold);
    if (summary.status == Status::Won)
        return centred("headline", tr("%1 has won").arg(name), font, theme::accent);
    if (summary.status == Status::Dead)
        return centred("headline", tr("Here lies %1").arg(name), font, theme::red);
    if (summary.escaped)
        return centred("headline", tr("%1 got out alive").arg(name), font, theme::text);
    return centred("headline", tr("Farewell, %1").arg(name), font, theme::text);
}

QString finalMessages(const std::vector<Message>& messages) {
    QStringList sentences;
    // Before the first turn, the rest are the greeting.
    const std::size_t most = !messages.empty() && messages.back().turn == 0 ? 1 : lastWords;
    for (const Message& message : std::span(messages).last(std::min(messages.size(), most))) {
        if (message.turn == messages.back().turn)
            sentences << translated(message.text);
    }
    return sentences.join("  ");
}

/// They scroll if they are more than a few lines.
QWidget* victoryWords(const Summary& summary) {
    constexpr int narrowestColumn = 940;
    constexpr int tallest = 110;
    QLabel* words = centred("victoryWords", translated(summary.words), theme::font(14), theme::text);
    QScrollArea* area = scrolling(words, tr("Words for the winner"));
    words->setAlignment(Qt::AlignCenter);
    theme::follow(area, [area, words] {
        area->setFixedHeight(std::min(words->heightForWidth(narrowestColumn) + 2, theme::scaled(tallest)));
    });
    return area;
}

/// Score and gold mean nothing in a scenario, where turns are what counts.
QLayout* figures(const Summary& summary, bool scenario) {
    using Figures = std::vector<std::pair<const char*, int>>;
    const Figures shown =
        scenario
            ? Figures{{QT_TR_NOOP("Turns"), summary.turns},
                      {QT_TR_NOOP("Level"), summary.level},
                      {QT_TR_NOOP("Experience"), summary.experience}}
            : Figures{{QT_TR_NOOP("Score"), summary.score},           {QT_TR_NOOP("Gold"), summary.gold},
                      {QT_TR_NOOP("Deepest"), summary.deepest},       {QT_TR_NOOP("Level"), summary.level},
                      {QT_TR_NOOP("Experience"), summary.experience}, {QT_TR_NOOP("Turns"), summary.turns}};
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    int column = 0;
    for (const auto& [name, value] : shown) {
        grid->addWidget(centred("", tr(name), theme::font(12), theme::muted), 0, column);
        grid->addWidget(centred(name, grouped(value), theme::font(22, QFont::Bold),
                                column == 0 ? theme::accent : theme::text),
                        1, column);
        grid->setColumnStretch(column++, 1);
    }
    return grid;
}

std::vector<ListRow> possessionRows(const Summary& summary, bool scenario) {
    std::vector<ListRow> rows;
    rows.reserve(summary.possessions.size());
    const bool sold = (summary.status == Status::Won || summary.escaped) && !scenario;
    for (const Possession& owned : summary.possessions) {
        rows.push_back({toQt(owned.letter), owned.glyph, owned.color, translated(owned.name),
                        sold && owned.worth != 0 ? tr("%1 gold").arg(grouped(owned.worth)) : QString()});
    }
    return rows;
}

/// The pack's scenarios, and the level that was played even if it is not one.
std::vector<ListRow> scenarioRows(const Pack& pack, const Ranking& ranking, LevelPlanId played) {
    std::vector<ListRow> rows;
    for (const LevelPlan& level : pack.levels) {
        if (level.role != LevelRole::Scenario && level.id != played)
            continue;
        const auto solution = std::ranges::find(ranking.solutions, level.id, &Solution::level);
        const bool solved = solution != ranking.solutions.end();
        rows.push_back({.glyph = solved ? U'✓' : U'·',
                        .color = {(solved ? theme::green : theme::muted).color().rgb() & RGB_MASK},
                        .text = levelTitle(level.name),
                        .note = solved ? solvedText(solution->turns) : tr("Not yet solved"),
                        .emphasis = level.id == played ? Emphasis::Offered : Emphasis::Plain});
    }
    return rows;
}

QWidget* listCard(const QString& name, const QString& title, std::vector<ListRow> rows) {
    auto* list = new RowList;
    list->setObjectName(name);
    list->setAccessibleName(title);
    list->setRows(std::move(rows));
    fillSpareHeight(list, 96);
    QVBoxLayout* card = makeCard(title);
    // The list has margins of its own.
    card->setContentsMargins(1, card->contentsMargins().top(), 1, theme::margin / 2);
    theme::pad(qobject_cast<QLabel*>(card->itemAt(0)->widget()), {theme::margin, 0, theme::margin, 0});
    card->addWidget(list, 1);
    return card->parentWidget();
}

/// `undoKey` is empty unless the game is for practice.
QString barredText(const std::string& barred, const QString& undoKey) {
    QStringList sentences;
    if (!barred.empty())
        sentences << tr("This game is on no score list: %1.").arg(translated(barred));
    if (!undoKey.isEmpty())
        sentences << tr("%1 takes back the last move.").arg(undoKey);
    return sentences.join(' ');
}

} // namespace

EndPage::EndPage(const Session& session, Shelf shelf)
    : shelf_(std::move(shelf)), remark_(centred("endRemark", "", theme::font(), theme::muted)) {
    const Ranking ranking = shelf_.rank(session);
    const Summary summary = session.summary().value_or(Summary{});
    const Pack& pack = session.view().pack();
    const bool scenario = static_cast<bool>(session.view().scenario());
    QVBoxLayout* column = makePageColumn(this, 760, 1040);
    column->addWidget(headline(summary));
    column->addWidget(centred("fate", translated(summary.fate), theme::font(16), theme::text));
    if (summary.words.empty())
        column->addWidget(
            centred("lastWords", finalMessages(session.messages()), theme::font(), theme::muted));
    else
        column->addWidget(victoryWords(summary));
    column->addLayout(figures(summary, scenario));

    auto* cards = new QHBoxLayout;
    cards->setSpacing(theme::margin);
    cards->addWidget(listCard("possessions", tr("The pack, identified"), possessionRows(summary, scenario)),
                     1);
    cards->addWidget(session.firstLevel()
                         ? listCard("solved", tr("Scenarios  ·  %1").arg(translated(pack.about.title)),
                                    scenarioRows(pack, ranking, session.firstLevel()))
                         : makeTopTen(session, ranking),
                     1);
    column->addLayout(cards, 1);
    if (!ranking.problem.empty())
        column->addWidget(centred("scoreProblem", translated(ranking.problem), theme::font(), theme::red));
    column->addWidget(remark_);
    followKeys(this, [this, barred = ranking.barred, practice = session.marks().has(GameMark::Practice)] {
        if (!remarked_)
            say(remark_, barredText(barred, practice ? keyOrEntry(*this, QKeySequence::Undo) : QString()));
    });
    addButtons(*column, session);
}

QWidget* EndPage::makeTopTen(const Session& session, const Ranking& ranking) {
    auto* const table = new ScoreTable(ScoreTable::Detail::Brief);
    table->setObjectName("topTen");
    table->setAccessibleName(tr("Top ten"));
    table->list(ranking.topTen, session.id());
    fillSpareHeight(table, 72);
    QVBoxLayout* card = makeCard(tr("Top ten  ·  %1").arg(translated(session.view().pack().about.title)));
    card->addWidget(table, 1);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    QPushButton* const open = addButton(*buttons, "openTopTen", tr("&Open in Saves"), false, this,
                                        [this, table] { openScore(*table); });
    QPushButton* const all =
        addButton(*buttons, "allScores", tr("All scores"), false, this, &EndPage::scoresAsked);
    card->addLayout(buttons);
    theme::makeCompact(open);
    theme::makeCompact(all);
    open->setEnabled(table->chosen() != nullptr);
    connect(table, &QTreeWidget::currentItemChanged, open, [open] { open->setEnabled(true); });
    connect(table, &ScoreTable::openAsked, open, &QPushButton::click);

    return card->parentWidget();
}

void EndPage::addButtons(QBoxLayout& column, const Session& session) {
    const bool won = session.view().status() == Status::Won;
    auto* buttons = new QHBoxLayout;

    buttons->addStretch();
    if (!session.path().empty()) {
        labelWithKey(addButton(*buttons, "lookBack", {}, false, this, &EndPage::inspectAsked),
                     tr("Look back (%1)"), Qt::CTRL | Qt::Key_6);
        addButton(*buttons, "sendCopy", tr("Save a &copy to send…"), false, this, &EndPage::copyAsked);
    }
    if (session.firstLevel()) {
        // There are too many for one line of a small window.
        buttons->addStretch();
        column.addLayout(std::exchange(buttons, new QHBoxLayout));
        buttons->addStretch();
    }
    addButton(*buttons, "lastLook", tr("The map (Esc)"), false, this, &EndPage::mapAsked);
    if (session.firstLevel()) {
        labelWithKey(
            addButton(*buttons, "retrySameSeed", {}, false, this, [this] { Q_EMIT retryAsked(true); }),
            tr("Same seed (%1)"), Qt::SHIFT | Qt::Key_F5);
        labelWithKey(addButton(*buttons, "retry", {}, !won, this, [this] { Q_EMIT retryAsked(false); }),
                     tr("Retry (%1)"), Qt::Key_F5);
        addButton(*buttons, "playAgain", tr("Choose another (Enter)"), won, this, &EndPage::leaveAsked);
    } else {
        const bool taught = won && session.view().pack().about.id == tutorialId();
        addButton(*buttons, "playAgain", taught ? tr("A real game (Enter)") : tr("Play again (Enter)"), true,
                  this, &EndPage::leaveAsked);
    }
    buttons->addStretch();
    column.addLayout(buttons);
}

void EndPage::openScore(const ScoreTable& table) {
    const ScoredGame* const game = table.chosen();
    if (game == nullptr)
        return;
    const std::vector<SaveListing> saves = shelf_.finished();
    if (const SaveListing* const save = saveOf(game->score, saves))
        Q_EMIT endAsked(save->path);
    else
        remark(goneText(game->score), theme::red);
}

void EndPage::remark(const QString& text, theme::Paint paint) {
    remarked_ = true;
    theme::tint(remark_, paint);
    sayAloud(remark_, text);
}

void EndPage::keyPressEvent(QKeyEvent* event) {
    auto* const button = qobject_cast<QPushButton*>(focusWidget());
    if (button != nullptr && confirms(*event))
        button->click();
    else
        event->ignore();
}

} // namespace yendor
