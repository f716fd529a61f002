#include "app/window/play/action_bar.h"

#include "app/window/keys/keyboard.h"
#include "editor/base/qt_text.h"
#include "editor/theme/theme.h"
#include "engine/input/orders/interaction.h"
#include "engine/play/senses.h"

#include <QAbstractButton>
#include <QPainter>

namespace yendor {
namespace {

struct BarEntry {
    Action action;
    const char* name;
    const char* label;
    int need; ///< The lowest is the last to be left out.
};

/// The one whose words change comes last, so that the others stay under the pointer.
constexpr std::array barEntries = std::to_array<BarEntry>({
    {Action::Explore, "exploreButton", QT_TR_NOOP("Explore"), 0},
    {Action::TravelDown, "stairsButton", QT_TR_NOOP("Stairs"), 4},
    {Action::RestUntilHealed, "restButton", QT_TR_NOOP("Rest"), 2},
    {Action::Search, "searchButton", QT_TR_NOOP("Search"), 6},
    {Action::Cast, "castButton", QT_TR_NOOP("Cast"), 5},
    {Action::NextTarget, "targetButton", QT_TR_NOOP("Target"), 3},
    {Action::Overview, "overviewButton", QT_TR_NOOP("Level"), 7},
    {Action::Journal, "journalButton", QT_TR_NOOP("Journal"), 7},
    {Action::Help, "keysButton", QT_TR_NOOP("Keys"), 1},
    {Action::Interact, "interactButton", QT_TR_NOOP("Interact"), 0},
});

constexpr int actionBarHeight = 24;
constexpr int actionPadding = 7;
/// Room is kept for this much of the last button, whatever it says.
constexpr int keptForInteract = 150;

/// Empty for a button that would be of no use.
QString labelOf(const BarEntry& entry, const HeroView& view) {
    if (entry.action == Action::Interact) {
        const Interaction interaction = interactionHere(view);
        return interaction.action == Action::Search ? QString() : translated(interaction.label);
    }
    const bool useless = !keymapOf(view).offers(entry.action) ||
                         (entry.action == Action::Cast && Senses(view).schooling().maxMana == 0);
    return useless ? QString() : tr(entry.label);
}

} // namespace

/// A key in the accent colour, and what it does.
class KeyButton : public QAbstractButton {
public:
    KeyButton(const char* name, QWidget* parent) : QAbstractButton(parent) {
        setObjectName(name);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
    }

    /// With no label it is not wanted. Returns whether anything has changed.
    bool present(const QString& keys, const QString& label) {
        if (keys == keys_ && label == label_)
            return false;
        keys_ = keys;
        label_ = label;
        setAccessibleName(label);
        setAccessibleDescription(keys);
        setToolTip(plainToolTip(label));
        update();
        return true;
    }

    bool isWanted() const { return !label_.isEmpty(); }

    QSize sizeHint() const override {
        const int words = QFontMetrics(keyFont()).horizontalAdvance(keys_) +
                          QFontMetrics(theme::font(12)).horizontalAdvance(label_);
        return {words + theme::scaled(3 * actionPadding), theme::scaled(actionBarHeight)};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const QRect face = rect().adjusted(1, 1, -1, -1);
        theme::drawBox(painter, face, isDown() || underMouse() ? theme::chosen() : theme::raised.color(),
                       theme::line);
        const int space = theme::scaled(actionPadding);
        const QRect line = rect().adjusted(space + 1, 0, 1 - space, 0);
        const int taken = theme::drawLine(painter, line, keys_, keyFont(), theme::accent);
        theme::drawLine(painter, line.adjusted(taken + space - 2, 0, 0, 0), label_, theme::font(12),
                        theme::text);
        if (hasFocus())
            theme::drawFocus(painter, rect());
    }

private:
    static QFont keyFont() { return theme::font(12, QFont::Bold); }

    QString keys_;
    QString label_;
};

ActionBar::ActionBar() : onward_(new KeyButton("continueButton", this)) {
    setObjectName("actionBar");
    setAccessibleName(tr("Actions"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const BarEntry& entry : barEntries) {
        connect(buttons_.emplace_back(new KeyButton(entry.name, this)), &KeyButton::clicked, this,
                [this, action = entry.action] {
                    // It is named for what is underfoot, whatever is picked out.
                    Q_EMIT commanded(
                        {.action = action,
                         .at = action == Action::Interact ? std::optional(hero_) : std::nullopt});
                });
    }
    connect(onward_, &KeyButton::clicked, this, &ActionBar::continued);
    theme::follow(this, [this] {
        updateGeometry();
        arrange();
    });
}

void ActionBar::present(const HeroView& view) {
    const Keymap keymap = keymapOf(view);
    const bool playing = view.status() == Status::Playing;
    hero_ = view.position();
    bool changed = onward_->present(keyText(KeyCode{Key::enter}), playing ? QString() : tr("Continue"));
    for (std::size_t index = 0; index < barEntries.size(); ++index) {
        const Action action = barEntries[index].action;
        const QString label = playing ? labelOf(barEntries[index], view) : QString();
        // Away from the stairs, their own key goes to them.
        const Action keyed = action == Action::TravelDown ? Action::Descend : action;
        changed =
            buttons_[index]->present(label.isEmpty() ? label : keyText(keymap, {keyed}), label) || changed;
    }
    if (changed)
        arrange();
}

QSize ActionBar::sizeHint() const {
    return {0, theme::scaled(actionBarHeight)};
}

void ActionBar::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void ActionBar::arrange() {
    const int space = theme::scaled(3);
    const auto widthUpTo = [&](int need) {
        int total = theme::scaled(keptForInteract);
        for (std::size_t index = 0; index + 1 < barEntries.size(); ++index) {
            if (buttons_[index]->isWanted() && barEntries[index].need <= need)
                total += buttons_[index]->sizeHint().width() + space;
        }
        return total;
    };
    int need = std::ranges::max(barEntries, {}, &BarEntry::need).need;
    while (need > 0 && widthUpTo(need) > width())
        --need;
    int left = 0;
    const auto place = [&](KeyButton* button, bool shown) {
        button->setVisible(shown);
        if (!shown)
            return;
        button->setGeometry(left, 0, std::min(button->sizeHint().width(), width() - left), height());
        left += button->width() + space;
    };
    place(onward_, onward_->isWanted());
    for (std::size_t index = 0; index < barEntries.size(); ++index)
        place(buttons_[index], buttons_[index]->isWanted() && barEntries[index].need <= need);
}

} // namespace yendor
