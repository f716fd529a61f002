#include "editor/saves/log_tab.h"

#include "editor/base/announce.h"
#include "editor/base/qt_text.h"
#include "editor/canvas/cell_card.h"
#include "editor/frame/panels.h"
#include "editor/saves/open_save.h"
#include "editor/saves/text_table.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>

namespace yendor {

LogTab::LogTab(OpenSave& save)
    : save_(&save), search_(new QLineEdit), count_(theme::label("", theme::font(12), theme::muted)),
      table_(new TextTable("saveLog", tr("Messages"))) {
    search_->setObjectName("logSearch");
    search_->setPlaceholderText(tr("Search; Enter goes to the next"));
    search_->setAccessibleName(tr("Search the messages"));
    count_->setObjectName("logCount");
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 8, 12, 8);
    bar->setSpacing(10);
    bar->addWidget(search_, 1);
    bar->addWidget(count_);
    QVBoxLayout* const column = columnIn(this);
    column->addLayout(bar);
    column->addWidget(table_, 1);
    setFocusProxy(table_);
    connect(search_, &QLineEdit::textChanged, this, &LogTab::filter);
    connect(search_, &QLineEdit::returnPressed, this, &LogTab::goToNext);
    connect(table_, &TextTable::chosen, this,
            [this](int row) { save_->seek(save_->log()[listed_[static_cast<std::size_t>(row)]].command); });
    connect(save_, &OpenSave::replaced, this, &LogTab::filter);
    connect(save_, &OpenSave::changed, this, &LogTab::follow);
}

void LogTab::beginSearch() {
    search_->setFocus();
    search_->selectAll();
}

void LogTab::showEvent(QShowEvent* /*event*/) {
    follow();
}

void LogTab::filter() {
    const QString words = search_->text().trimmed();
    const QStringMatcher matcher(words, Qt::CaseInsensitive);
    std::vector<int> turns;
    listed_.clear();
    for (std::size_t each = 0; save_->isOpen() && each < save_->log().size(); ++each) {
        const Message& message = save_->log()[each].message;
        if (!words.isEmpty() && matcher.indexIn(translated(message.text)) < 0)
            continue;
        listed_.push_back(each);
        if (!words.isEmpty())
            turns.push_back(message.turn);
    }
    const auto cellAt = [this](int row, int column) {
        const Message& message = save_->log()[listed_[static_cast<std::size_t>(row)]].message;
        return column == 0 ? TableText{grouped(message.turn), theme::muted, true}
                           : TableText{translated(printable(message.text)), paintOf(message.tone)};
    };
    const int rows = static_cast<int>(listed_.size());
    table_->present({tr("Turn"), tr("Message")}, rows, cellAt, tr("No message holds those words."));
    table_->fitColumns(1);
    if (rows > 0)
        table_->setColumnWidth(0, std::max(table_->columnWidth(0),
                                           fontMetrics().horizontalAdvance(cellAt(rows - 1, 0).text) + 20));
    count_->setText(words.isEmpty() ? "" : tr("%1 found").arg(grouped(rows)));
    announce(this, count_->text());
    Q_EMIT found(turns);
    follow();
}

int LogTab::rowAfterMoment() const {
    const auto commandOf = [this](std::size_t position) { return save_->log()[position].command; };
    return static_cast<int>(std::ranges::upper_bound(listed_, save_->command(), {}, commandOf) -
                            listed_.begin());
}

void LogTab::follow() {
    if (!isVisible() || listed_.empty())
        return;
    // One command can have several messages, and any of them may have been chosen.
    const int current = table_->currentIndex().row();
    if (current < 0 || save_->log()[listed_[static_cast<std::size_t>(current)]].command != save_->command())
        table_->mark(rowAfterMoment() - 1);
}

void LogTab::goToNext() {
    if (!listed_.empty())
        save_->seek(
            save_->log()[listed_[static_cast<std::size_t>(rowAfterMoment()) % listed_.size()]].command);
}

} // namespace yendor
