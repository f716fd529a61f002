#include "app/window/docks/passages.h"

#include "editor/base/qt_text.h"
#include "editor/theme/theme.h"

namespace yendor {
namespace {

QString timesText(qsizetype times) {
    return times > 1 ? "×" + grouped(static_cast<int>(times)) : QString();
}

Passage passageOf(std::span<const Message> said) {
    Passage passage{said.front().turn};
    for (auto message = said.begin(); message != said.end();) {
        const auto next =
            std::find_if(message, said.end(), [&](const Message& each) { return each != *message; });
        const QString sentence = (translated(message->text) + ' ' + timesText(next - message)).simplified();
        if (!passage.text.isEmpty())
            passage.text += "  ";
        passage.sentences.push_back({passage.text.size(), sentence.size(), message->tone});
        passage.text += sentence;
        message = next;
    }
    return passage;
}

} // namespace

QString Passage::repeatsText() const {
    return repeats > 1 ? "  " + timesText(repeats) : QString();
}

bool fold(Passage& earlier, const Passage& later) {
    const bool same = earlier.text == later.text;
    earlier.repeats += same ? later.repeats : 0;
    return same;
}

std::vector<Passage> passagesOf(std::span<const Message> messages) {
    std::vector<Passage> passages;
    for (auto first = messages.begin(); first != messages.end();) {
        const auto end = std::find_if(first, messages.end(),
                                      [&](const Message& each) { return each.turn != first->turn; });
        // One message said over and over is a repeat, whether or not any time went by.
        const bool allAlike = std::count(first, end, *first) == end - first;
        Passage passage = passageOf({first, allAlike ? first + 1 : end});
        passage.repeats = allAlike ? static_cast<int>(end - first) : 1;
        if (passages.empty() || !fold(passages.back(), passage))
            passages.push_back(std::move(passage));
        first = end;
    }
    return passages;
}

QTextCharFormat formatOf(Tone tone) {
    const auto color = [tone]() -> QColor {
        switch (tone) {
        case Tone::Faint: return theme::mix(theme::muted, theme::text, 0.3F);
        case Tone::Good: return theme::green;
        case Tone::Bad: return theme::red;
        case Tone::Notable: return theme::accent;
        case Tone::Plain: break;
        }
        return theme::text;
    };
    QTextCharFormat format;
    format.setForeground(color());
    return format;
}

} // namespace yendor
