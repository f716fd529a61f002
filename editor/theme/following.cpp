// Keeps every widget in step with the scheme and the size of text. What a widget was asked to be is held in
// its properties, and is worked out again at each change.
#include "editor/base/herald.h"
#include "editor/base/setting.h"
#include "editor/theme/control_style.h"
#include "editor/theme/fonts.h"
#include "editor/theme/settings.h"
#include "editor/theme/sheet.h"

#include <QApplication>
#include <QLabel>
#include <QPointer>

namespace yendor::theme {
namespace {

constexpr const char* followingProperty = "themeFollowsSettings";
constexpr const char* tintProperty = "themeTint";
constexpr const char* compactProperty = "themeCompact";
constexpr const char* rulesProperty = "themeRules";
constexpr const char* paddingProperty = "themePadding";
constexpr const char* washProperty = "themeWash";
constexpr const char* washShareProperty = "themeWashShare";
constexpr const char* lookKeeperName = "themeLookKeeper";

struct Bound {
    const char* property;
    void (QWidget::*set)(int);
};

constexpr Bound narrowest{"themeLeastWidth", &QWidget::setMinimumWidth};
constexpr Bound widest{"themeMostWidth", &QWidget::setMaximumWidth};
constexpr Bound lowest{"themeLeastHeight", &QWidget::setMinimumHeight};
constexpr Bound highest{"themeMostHeight", &QWidget::setMaximumHeight};

Herald* herald() {
    return Herald::of("theme");
}

void hold(QWidget* widget, Bound bound, int length) {
    widget->setProperty(bound.property, length);
    (widget->*bound.set)(scaled(length));
}

QColor colorIn(const QVariant& use) {
    return Paint(static_cast<Paint::Use>(use.toInt()));
}

void renewSheet(QWidget* widget) {
    const QString own = widget->property(paddingProperty).toString();
    QString sheet = own.isEmpty() ? own : "* {" + own + '}';
    if (const QVariant padding = widget->property(compactProperty); padding.isValid())
        sheet += QString("QAbstractButton { padding: 0 %1px; }").arg(scaled(padding.toInt()));
    if (const QString rules = widget->property(rulesProperty).toString(); !rules.isEmpty())
        sheet += resolved(rules.contains('{') ? rules : "* {" + rules + '}');
    if (sheet != widget->styleSheet())
        widget->setStyleSheet(sheet);
}

void dress(QWidget* widget, const char* property, const QVariant& value) {
    if (widget->property(property) == value)
        return;
    widget->setProperty(property, value);
    renewSheet(widget);
}

/// A style sheet of its own would do too, but Qt reads that again whenever any parent of the label is put
/// into a layout, which doubles the time that a form takes to make.
void renewTint(QWidget* label) {
    const QVariant use = label->property(tintProperty);
    if (!use.isValid())
        return;
    QPalette colors = label->palette();
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        colors.setColor(role, colorIn(use));
    if (colors != label->palette() || colors.resolveMask() != label->palette().resolveMask())
        label->setPalette(colors);
}

void renewWash(QWidget* bar) {
    QPalette colors = bar->palette();
    colors.setColor(QPalette::Window, mix(panel, colorIn(bar->property(washProperty)),
                                          bar->property(washShareProperty).toFloat()));
    bar->setPalette(colors);
}

void renewFont(QWidget* widget) {
    if (const QFont type = rescaled(widget->font()); type != widget->font())
        widget->setFont(type);
}

/// Whenever a style sheet restyles a widget, it gives back the font and the palette that the widget first
/// had. This brings them up to date again.
class LookKeeper : public QObject {
public:
    static QObject* instance() {
        auto* keeper = qApp->findChild<QObject*>(lookKeeperName, Qt::FindDirectChildrenOnly);
        return keeper != nullptr ? keeper : new LookKeeper;
    }

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::FontChange)
            renewFont(qobject_cast<QWidget*>(watched));
        else if (event->type() == QEvent::PaletteChange)
            renewTint(qobject_cast<QWidget*>(watched));
        return false;
    }

private:
    LookKeeper() : QObject(qApp) { setObjectName(lookKeeperName); }
};

void renew(QWidget* widget) {
    const auto has = [widget](const char* property) { return widget->property(property).isValid(); };
    // Under a style sheet, neither the application's palette nor its font reaches a widget that exists.
    widget->setPalette(QPalette(widget->palette()));
    if (has(compactProperty) || has(rulesProperty))
        renewSheet(widget);
    renewTint(widget);
    if (has(washProperty))
        renewWash(widget);
    renewFont(widget);
    for (const Bound bound : {narrowest, widest, lowest, highest}) {
        if (has(bound.property))
            (widget->*bound.set)(scaled(widget->property(bound.property).toInt()));
    }
    widget->updateGeometry();
    widget->update();
}

void restyleAll() {
    // Restyling one widget may delete another.
    QList<QPointer<QWidget>> widgets;
    QObject* const lookKeeper = LookKeeper::instance();
    for (QWidget* widget : QApplication::allWidgets()) {
        widgets.append(widget);
        widget->installEventFilter(lookKeeper);
    }
    // Going straight from one sheet to another, Qt would restyle each widget once for each of its ancestors.
    qApp->setStyleSheet({});
    QApplication::setPalette(applicationPalette());
    QApplication::setFont(font());
    qApp->setStyleSheet(applicationSheet());
    for (const QPointer<QWidget>& widget : std::as_const(widgets)) {
        if (widget != nullptr)
            renew(widget);
    }
    Q_EMIT herald()->told();
}

} // namespace

void follow(QObject* owner, const std::function<void()>& restyle) {
    restyle();
    QObject::connect(herald(), &Herald::told, owner, restyle);
}

void fixHeight(QWidget* widget, int height) {
    leastHeight(widget, height);
    mostHeight(widget, height);
}

void fixWidth(QWidget* widget, int width) {
    leastWidth(widget, width);
    mostWidth(widget, width);
}

void leastHeight(QWidget* widget, int height) {
    hold(widget, lowest, height);
}

void leastWidth(QWidget* widget, int width) {
    hold(widget, narrowest, width);
}

void mostHeight(QWidget* widget, int height) {
    hold(widget, highest, height);
}

void mostWidth(QWidget* widget, int width) {
    hold(widget, widest, width);
}

void style(QWidget* widget, const QString& rules) {
    dress(widget, rulesProperty, rules);
}

void tint(QWidget* label, Paint paint) {
    const QVariant use = static_cast<int>(paint.use());
    if (label->property(tintProperty) == use)
        return;
    label->setProperty(tintProperty, use);
    label->installEventFilter(LookKeeper::instance());
    renewTint(label);
}

void wash(QWidget* bar, Paint paint, float share) {
    bar->setProperty(washProperty, static_cast<int>(paint.use()));
    bar->setProperty(washShareProperty, share);
    bar->setAutoFillBackground(true);
    renewWash(bar);
}

void makeCompact(QWidget* button, int padding) {
    fixHeight(button, controlHeight);
    dress(button, compactProperty, padding);
}

void pad(QLabel* label, QMargins margins) {
    label->setIndent(0);
    dress(label, paddingProperty,
          QString("padding: %1px %2px %3px %4px;")
              .arg(margins.top())
              .arg(margins.right())
              .arg(margins.bottom())
              .arg(margins.left()));
}

void apply(QApplication& application) {
    QApplication::setStyle(new ControlStyle);
    // A blinking cursor would wake an idle window twice a second.
    QApplication::setCursorFlashTime(0);
    readSettings();
    restyleAll();
    if (application.property(followingProperty).toBool())
        return;
    application.setProperty(followingProperty, true);
    whenSettingsChange(&application, [] {
        if (readSettings())
            restyleAll();
    });
}

} // namespace yendor::theme
