#pragma once

#include "app/window/docks/passages.h"
#include "app/window/docks/scrolling_panel.h"
#include "engine/play/narrator.h"

#include <QTextLayout>

#include <deque>

namespace yendor {

/// The game's messages, newest last. Those of one turn flow as one paragraph, so that a busy turn fits
/// without a "more" prompt, and those since the last key stand out.
class MessageLog : public ScrollingPanel {
    Q_OBJECT

public:
    MessageLog();

    void append(std::span<const Message> messages);
    /// Lets all that is there so far fade.
    void age();
    /// The paragraph so many before the last; empty beyond the first.
    QString recall(std::size_t back) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Paragraph {
        Passage passage;
        std::unique_ptr<QTextLayout> layout = {};
    };

    void add(Passage passage);
    void layOutAll();
    void layOut(Paragraph& paragraph) const;
    void scrollToEnd();

    std::deque<Paragraph> paragraphs_;
    std::size_t fresh_ = 0; ///< How many of the last paragraphs have not faded.
};

} // namespace yendor
