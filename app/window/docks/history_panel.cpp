#include "app/window/docks/history_panel.h"

#include "app/window/docks/scrolling_panel.h"
#include "app/window/pages/page_layout.h"
#include "editor/base/announce.h"
#include "editor/base/qt_text.h"
#include "engine/store/history.h"
#include "engine/store/session.h"

#include <QLineEdit>
#include <QTextBlock>
#include <QTextEdit>

namespace yendor {
namespace {

/// Of those that match. A search reaches any of the others.
constexpr int mostShown = 1000;

void write(QTextCursor& cursor, const Passage& passage, const QStringList& sought) {
    QTextCharFormat aside;
    aside.setForeground(theme::muted.color());
    QTextBlockFormat spacing;
    const int gutter = std::max(theme::scaled(40),
                                QFontMetrics(theme::font()).horizontalAdvance(grouped(passage.turn) + "  "));
    spacing.setBottomMargin(4);
    spacing.setLeftMargin(gutter);
    spacing.setTextIndent(-gutter);
    spacing.setTabPositions({QTextOption::Tab(gutter, QTextOption::LeftTab)});
    if (!cursor.atStart())
        cursor.insertBlock();
    cursor.setBlockFormat(spacing);
    cursor.insertText(grouped(passage.turn) + '\t', aside);
    const int start = cursor.position();
    for (const Passage::Sentence& sentence : passage.sentences)
        cursor.insertText((sentence.start > 0 ? "  " : "") +
                              passage.text.mid(sentence.start, sentence.length),
                          formatOf(sentence.tone));
    cursor.insertText(passage.repeatsText(), aside);

    QTextCharFormat found;
    found.setFontUnderline(true);
    found.setFontWeight(QFont::Bold);
    for (const QString& word : sought) {
        QTextCursor match = cursor;
        match.setPosition(start + static_cast<int>(passage.text.indexOf(word, 0, Qt::CaseInsensitive)));
        match.setPosition(match.position() + static_cast<int>(word.size()), QTextCursor::KeepAnchor);
        match.mergeCharFormat(found);
    }
}

} // namespace

HistoryPanel::HistoryPanel()
    : SidePanel("history", tr("Search past messages"), Escape::Closes),
      tally_(wrappedLabel("historyTally", theme::font(12), theme::muted)), page_(new QTextEdit) {

    search().setPlaceholderText(tr("Search past messages"));
    page_->setObjectName("historyPage");
    page_->setAccessibleName(tr("Past messages"));
    page_->setReadOnly(true);
    page_->setUndoRedoEnabled(false);
    page_->document()->setMaximumBlockCount(mostShown);
    page_->setTabChangesFocus(true);
    theme::style(page_, "QTextEdit { background: @panel; border: 1px solid @panel; } QTextEdit:focus { "
                        "border-color: @accent; }");
    page_->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setFocusProxy(&search());

    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins(theme::margin, 2, theme::margin, 8);
    column->addWidget(&search());
    column->addWidget(page_, 1);
    column->addWidget(tally_);

    page_->installEventFilter(this);

    connect(&search(), &QLineEdit::textChanged, this, [this](const QString& text) {
        sought_ = text.simplified().split(' ', Qt::SkipEmptyParts);
        refill();
        announce(this, tally_->text());
    });
    theme::follow(this, [this] { refill(); });
}

QString HistoryPanel::title() const {
    return tr("History  ·  Esc closes");
}

void HistoryPanel::present(const Session& session) {
    std::span<const Message> fresh = session.messages();
    const std::optional<std::size_t> taken = std::exchange(taken_, session.messageCount());
    if (taken && *taken_ - *taken <= fresh.size()) {
        const std::size_t first = passages_.empty() ? 0 : passages_.size() - 1;
        for (Passage& passage : passagesOf(fresh.last(*taken_ - *taken))) {
            if (passages_.empty() || !fold(passages_.back(), passage))
                passages_.push_back(std::move(passage));
        }
        if (taken != taken_)
            showFrom(first);
        return;
    }
    if (fresh.size() >= recentMessages && !session.path().empty()) {
        // The session may have only the end of its oldest turn.
        const int oldest = fresh.front().turn;
        fresh = {std::ranges::find_if(fresh, [&](const Message& each) { return each.turn != oldest; }),
                 fresh.end()};
        readEarlier(session.path(), oldest + 1);
    }
    passages_ = passagesOf(fresh);
    refill();
}

void HistoryPanel::readEarlier(const std::filesystem::path& save, int beforeTurn) {
    reader_.run(
        [save, beforeTurn](const std::stop_token& /*stop*/) {
            std::vector<Message> messages;
            try {
                const History history(save);
                for (LoggedMessage& logged : history.messages(0, history.lastCommand())) {
                    if (logged.message.turn < beforeTurn)
                        messages.push_back(std::move(logged.message));
                }
            } catch (const Error& error) {
                messages = {{0, Tone::Bad, fmt::format("Earlier messages cannot be read. {}", error.what())}};
            }
            return passagesOf(messages);
        },
        [this](std::vector<Passage> earlier) {
            if (!taken_)
                return;
            const bool joins =
                !earlier.empty() && !passages_.empty() && fold(earlier.back(), passages_.front());
            std::move(passages_.begin() + (joins ? 1 : 0), passages_.end(), std::back_inserter(earlier));
            passages_ = std::move(earlier);
            refill();
        });
}

bool HistoryPanel::matches(const Passage& passage) const {
    return std::ranges::all_of(
        sought_, [&](const QString& word) { return passage.text.contains(word, Qt::CaseInsensitive); });
}

void HistoryPanel::refill() {
    page_->clear();
    matching_ = 0;
    showFrom(0);
}

void HistoryPanel::showFrom(std::size_t first) {
    QTextCursor cursor(page_->document());
    cursor.movePosition(QTextCursor::End);
    cursor.beginEditBlock();
    if (matching_ > 0 && matches(passages_[first])) {
        cursor.select(QTextCursor::BlockUnderCursor);
        cursor.removeSelectedText();
        --matching_;
    }
    std::vector<const Passage*> added;
    for (const Passage& passage : std::span(passages_).subspan(first)) {
        if (matches(passage))
            added.push_back(&passage);
    }
    for (const Passage* const passage : std::span(added).last(std::min<std::size_t>(added.size(), mostShown)))
        write(cursor, *passage, sought_);
    cursor.endEditBlock();
    page_->moveCursor(QTextCursor::End);

    matching_ += static_cast<int>(added.size());
    if (matching_ > mostShown)
        say(tally_, tr("The last %1 of %2. Search to find earlier ones.")
                        .arg(grouped(mostShown), grouped(matching_)));
    else if (matching_ == 0)
        say(tally_, sought_.empty() ? tr("There are no messages yet.") : tr("No message mentions that."));
    else
        say(tally_, sought_.empty() ? QString() : trn("%n match", "%n matches", matching_));
}

void HistoryPanel::scrollPages(int pages) {
    scrollByPages(*page_, pages);
}

void HistoryPanel::hideEvent(QHideEvent* /*event*/) {
    // It is also hidden with its tab or its window, and is then not presented again.
    if (!parentWidget()->isHidden())
        return;
    taken_.reset();
    passages_ = {};
    refill();
}

} // namespace yendor
