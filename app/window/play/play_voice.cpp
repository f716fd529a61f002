#include "app/window/play/play_voice.h"

#include "app/window/docks/row_list.h"
#include "app/window/keys/keyboard.h"
#include "editor/base/accessible.h"
#include "editor/base/announce.h"
#include "editor/base/qt_text.h"
#include "editor/canvas/map_canvas.h"
#include "engine/input/describe/surroundings.h"
#include "engine/store/session.h"

namespace yendor {
namespace {

/// Of one key's. The rest are in the log.
constexpr std::size_t mostMessages = 30;
constexpr std::size_t mostArrivals = 3;

QString joined(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(", ");
}

QStringList answersTo(const Prompt& prompt, const HeroView& view) {
    QStringList answers;
    for (const PackEntry& entry : prompt.items.empty() ? std::vector<PackEntry>() : view.inventory()) {
        if (std::ranges::count(prompt.items, entry.id) > 0)
            answers << joined({toQt(entry.letter), translated(entry.name), translated(entry.note)});
    }
    for (const Choice& choice : prompt.choices)
        answers << joined({toQt(keyName({choice.key})), translated(choice.label), translated(choice.note)});
    return answers;
}

} // namespace

PlayVoice::PlayVoice(const Session& session, MapCanvas& map, const RowList& list)
    : QObject(&map), session_(&session), map_(&map), list_(&list),
      messagesSaid_(session.resumed() ? session.messageCount() : 0) {
    const auto surroundings = [&session] {
        QStringList sentences;
        for (const std::string& sentence : session.surroundings())
            sentences << translated(sentence);
        return sentences.join(' ');
    };
    expose(&map, {.role = QAccessible::Canvas, .description = surroundings});
    map.installEventFilter(this);
}

bool PlayVoice::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Show)
        QMetaObject::invokeMethod(this, [this] { speak(Shown(shown_)); }, Qt::QueuedConnection);
    return false;
}

void PlayVoice::say(const QString& text) const {
    announce(map_->window(), text);
}

void PlayVoice::speak(const Shown& shown) {
    const std::size_t count = session_->messageCount();
    // A new game has its greeting before it has a window.
    if (!map_->window()->isVisible())
        return;
    if (!readerActive()) {
        messagesSaid_ = count;
        return;
    }
    const HeroView view = session_->view();
    const Prompt prompt = session_->prompt();
    sayMessages(count - std::exchange(messagesSaid_, count));
    sayArrivals(view);
    const Shown before = std::exchange(shown_, shown);
    if (shown.sideTitle != before.sideTitle)
        say(shown.sideTitle);
    if (std::exchange(listWanted_, false) ||
        (shown.listTitle != before.listTitle && !shown.listTitle.isEmpty())) {
        QStringList lines{shown.listTitle};
        for (const ListRow& row : list_->rows())
            lines << spokenText(row);
        say(lines.join('\n').trimmed());
    }
    // The classic look has the status line there, which would be read out at every wound.
    if (shown.remark != before.remark && shown.remark != translated(view.statusLine()))
        say(shown.remark);
    sayPrompt(prompt);
    sayLookedAt(view, prompt);
}

void PlayVoice::sayMessages(std::size_t count) const {
    const std::span<const Message> messages = session_->messages();
    QStringList sentences;
    for (const Message& message : messages.last(std::min({count, messages.size(), mostMessages})))
        sentences << translated(message.text).simplified();
    say(sentences.join(' '));
}

/// The map shows these without a message.
void PlayVoice::sayArrivals(const HeroView& view) {
    const std::set<CreatureId> before = std::exchange(enemies_, {});
    std::size_t arrivals = 0;
    for (const Thing& monster : view.monsters()) {
        if (!monster.inSight || monster.stance != Stance::Hostile || monster.segment)
            continue;
        enemies_.insert(monster.creature);
        if (!before.contains(monster.creature) && ++arrivals <= mostArrivals)
            say(tr("In view: %1, %2.")
                    .arg(translated(monster.name), translated(offsetText(view.position(), monster.at))));
    }
    if (arrivals > mostArrivals)
        say(trn("And %n more enemy.", "And %n more enemies.", static_cast<qint64>(arrivals - mostArrivals)));
}

void PlayVoice::sayPrompt(const Prompt& prompt) {
    const QString question =
        (QStringList{translated(prompt.text)} + answersTo(prompt, session_->view())).join('\n');
    if (std::exchange(question_, question) != question)
        say(question);
    if (std::exchange(typed_, prompt.typed) != prompt.typed)
        say(toQt(prompt.typed));
}

void PlayVoice::sayLookedAt(const HeroView& view, const Prompt& prompt) {
    const auto placeOf = [&](Point cell) { return translated(offsetText(view.position(), cell)); };
    QString reading;
    if (const std::optional<CellCard>& card = map_->card())
        reading = placeOf(card->at) + ": " + card->text();
    else if (prompt.kind == PromptKind::Cell)
        reading = placeOf(prompt.cursor) + ": " + tr("unknown");
    if (std::exchange(lookedAt_, reading) != reading)
        say(reading);
}

void introduceGame(QWidget& page, const Session& session) {
    const auto advice = [&session] {
        const QString key = keyText(session.keymap(), {Action::Surroundings});
        return key.isEmpty() ? key : tr("%1 describes your surroundings.").arg(key);
    };
    page.setAccessibleName(tr("Game"));
    expose(&page, {.role = QAccessible::Canvas, .description = advice});
}

} // namespace yendor
