#include "editor/saves/query_tab.h"

#include "editor/base/announce.h"
#include "editor/base/qt_text.h"
#include "editor/frame/panels.h"
#include "editor/saves/open_save.h"
#include "editor/saves/text_table.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace yendor {
namespace {

struct Example {
    const char* title;
    const char* sql;
};

constexpr auto examples = std::to_array<Example>({
    {QT_TR_NOOP("The worst turns"), "SELECT turn, depth, hp, lag(hp) OVER (ORDER BY number) - hp AS lost\n"
                                    "FROM commands ORDER BY lost DESC LIMIT 20"},
    {QT_TR_NOOP("Turns on each depth"),
     "SELECT depth, min(turn) AS turn, count(*) AS commands, min(hp) AS lowest_hp\n"
     "FROM commands GROUP BY depth"},
    {QT_TR_NOOP("The commonest messages"),
     "SELECT count(*) AS times, text FROM messages\nGROUP BY text ORDER BY times DESC"},
    {QT_TR_NOOP("Monsters at the end"), "SELECT name, hp, max_hp, level, awake, x, y FROM monsters"},
    {QT_TR_NOOP("Items at the end"), "SELECT * FROM items"},
    {QT_TR_NOOP("The bill"), "SELECT name, count, price, count * price AS owed FROM bill"},
    {QT_TR_NOOP("The tables"), "SELECT name, sql FROM sqlite_schema"},
});

} // namespace

QueryTab::QueryTab(OpenSave& save)
    : save_(&save), text_(new QPlainTextEdit(examples.front().sql)),
      run_(theme::button("runQuery", tr("Run  Ctrl+Enter"), true)),
      cancel_(theme::button("cancelQuery", tr("Cancel"), false)),
      note_(theme::label("", theme::font(12), theme::muted)),
      table_(new TextTable("queryResult", tr("Result"))) {
    text_->setObjectName("query");
    text_->setAccessibleName(tr("SQL"));
    text_->setFont(theme::glyphFont(13, QFont::Normal));
    text_->setTabChangesFocus(true);
    theme::fixHeight(text_, 84);
    note_->setObjectName("queryNote");
    note_->setWordWrap(true);
    table_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    auto* samples = new QComboBox;
    samples->setObjectName("queryExamples");
    samples->setPlaceholderText(tr("Examples"));
    samples->setAccessibleName(tr("Examples"));
    samples->setMinimumWidth(110);
    for (const Example& example : examples)
        samples->addItem(tr(example.title), example.sql);

    auto* bar = new QHBoxLayout;
    bar->addWidget(run_);
    bar->addWidget(cancel_);
    bar->addStretch();
    bar->addWidget(samples);
    auto* top = new QVBoxLayout;
    top->setContentsMargins(8, 8, 8, 8);
    top->setSpacing(8);
    top->addWidget(text_);
    top->addLayout(bar);
    top->addWidget(note_);
    QVBoxLayout* const column = columnIn(this);
    column->addLayout(top);
    column->addWidget(table_, 1);
    setFocusProxy(text_);

    auto* key = new QAction(this);
    key->setShortcuts({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    addAction(key);
    const auto clear = [this] {
        finish({}, tr("Only SELECT runs here, for at most 5 seconds."), theme::muted);
    };
    connect(key, &QAction::triggered, this, &QueryTab::run);
    connect(run_, &QPushButton::clicked, this, &QueryTab::run);
    connect(cancel_, &QPushButton::clicked, this, &QueryTab::cancel);
    connect(samples, &QComboBox::activated, this, [this, samples] {
        text_->selectAll();
        text_->insertPlainText(samples->currentData().toString()); // So that it can be undone.
        run();
    });
    connect(table_, &TextTable::chosen, this, &QueryTab::goToRow);
    connect(save_, &OpenSave::replaced, this, clear);
    connect(save_, &OpenSave::changed, this, [this, clear] {
        if (!save_->candid() && std::exchange(secretsShown_, false))
            clear();
    });
    clear();
}

void QueryTab::run() {
    if (!save_->isOpen())
        return;
    using Answer = std::pair<QueryResult, QString>;
    secretsShown_ = save_->candid();
    cancel_->setEnabled(true);
    note_->setText(tr("Running…"));
    worker_.run(
        [history = std::make_shared<History>(save_->history()), sql = text_->toPlainText().toStdString(),
         knowledge = secretsShown_ ? Knowledge::Everything : Knowledge::Hero](const std::stop_token& stop) {
            try {
                return Answer(runQuery(*history, sql, knowledge, stop), {});
            } catch (const std::exception& error) {
                return Answer({}, translated(capitalized(error.what())) + ".");
            }
        },
        [this](Answer answer) {
            const qint64 rows = std::ssize(answer.first.rows);
            const QString note = answer.first.more ? trn("The first %n row.", "The first %n rows.", rows)
                                                   : trn("%n row.", "%n rows.", rows);
            const bool failed = !answer.second.isEmpty();
            finish(std::move(answer.first), failed ? answer.second : note,
                   failed ? theme::red : theme::muted);
            announce(this, note_->text());
        });
}

bool QueryTab::cancel() {
    const bool running = cancel_->isEnabled();
    if (running)
        finish({}, tr("Cancelled."), theme::muted);
    return running;
}

void QueryTab::finish(QueryResult result, const QString& note, theme::Paint color) {
    worker_.cancel();
    cancel_->setEnabled(false);
    note_->setText(note);
    theme::tint(note_, color);
    result_ = std::move(result);
    QStringList headers;
    for (const std::string& name : result_.columns)
        headers << nameText(name);
    table_->present(headers, static_cast<int>(result_.rows.size()), [this](int row, int column) {
        const std::string& text =
            result_.rows[static_cast<std::size_t>(row)][static_cast<std::size_t>(column)];
        return TableText{toQt(text).simplified(), theme::text, parseNumber<double>(text).has_value()};
    });
    table_->fitColumns(std::nullopt);
    table_->scrollToTop();
}

/// A row with a turn leads to it.
void QueryTab::goToRow(int row) {
    const auto column =
        static_cast<std::size_t>(std::ranges::find(result_.columns, "turn") - result_.columns.begin());
    if (column == result_.columns.size())
        return;
    if (const std::optional<int> turn = parseNumber<int>(result_.rows[static_cast<std::size_t>(row)][column]))
        save_->seekTurn(*turn);
}

} // namespace yendor
