// The Appearance page of the settings.

#include "app/window/settings/play_settings.h"
#include "app/window/settings/settings_pages.h"
#include "editor/canvas/viewport.h"
#include "editor/language/languages.h"
#include "editor/language/translation.h"
#include "editor/theme/settings.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QRadioButton>
#include <QWheelEvent>

namespace yendor {
namespace {

constexpr int zoomStepsOffered = 6;

/// The wheel scrolls the page, and changes nothing that it passes over.
class Chooser : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

void keepShowing(QWidget* control, const std::function<void()>& show) {
    show();
    whenSettingsChange(control, show);
}

void addHeading(QBoxLayout& page, const QString& title) {
    QLabel* const heading = theme::label(title, theme::headingFont(), theme::muted);
    theme::pad(heading, {0, page.isEmpty() ? 0 : 12, 0, 0});
    page.addWidget(heading);
}

QLabel* addNote(QBoxLayout& page, const QString& words) {
    QLabel* const note = theme::label(words, theme::font(12), theme::muted);
    note->setWordWrap(true);
    page.addWidget(note);
    return note;
}

QComboBox* addChooser(QBoxLayout& page, const char* name, const QString& title) {
    addHeading(page, title);
    auto* const chooser = new Chooser;
    chooser->setObjectName(name);
    chooser->setAccessibleName(title);
    chooser->setFocusPolicy(Qt::StrongFocus);
    chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    page.addWidget(chooser);
    return chooser;
}

/// A value that was set some other way may not be among the choices.
void showChoice(QComboBox& chooser, const QVariant& value, const QString& otherwise) {
    chooser.setPlaceholderText(otherwise);
    chooser.setCurrentIndex(chooser.findData(value));
}

void addSchemes(QBoxLayout& page) {
    addHeading(page, tr("Theme"));
    for (const theme::Scheme scheme : theme::allSchemes) {
        auto* const choice = new QRadioButton(theme::titleOf(scheme));
        choice->setObjectName(QString("theme%1").arg(static_cast<int>(scheme)));
        choice->setAccessibleDescription(tr("Theme"));
        page.addWidget(choice);
        keepShowing(choice, [choice, scheme] { choice->setChecked(theme::scheme() == scheme); });
        QObject::connect(choice, &QRadioButton::clicked, choice, [scheme] { theme::chooseScheme(scheme); });
    }
}

void addTextSizes(QBoxLayout& page) {
    QComboBox* const sizes = addChooser(page, "textSize", tr("Size of text"));
    const auto percent = [](int size) { return tr("%1%").arg(size); };
    for (const int size : theme::textSizes)
        sizes->addItem(percent(size), size);
    keepShowing(sizes, [=] { showChoice(*sizes, theme::textSize(), percent(theme::textSize())); });
    QObject::connect(sizes, &QComboBox::activated, sizes,
                     [sizes] { theme::chooseTextSize(sizes->currentData().toInt()); });
}

QString zoomText(int zoom) {
    if (zoom == settings::automaticZoom)
        return tr("Fit what is known");
    if (zoom < 0)
        return trn("%n step smaller", "%n steps smaller", -zoom);
    return zoom == 0 ? tr("Fit the whole level") : trn("%n step larger", "%n steps larger", zoom);
}

void addMapChoices(QBoxLayout& page) {
    QComboBox* const zooms = addChooser(page, "mapSize", tr("Size of the map"));
    zooms->addItem(zoomText(settings::automaticZoom), settings::automaticZoom);
    for (int zoom = 0; zoom <= zoomStepsOffered; ++zoom)
        zooms->addItem(zoomText(zoom), zoom);
    keepShowing(zooms, [zooms] {
        const int kept = settings::mapZoom.get();
        const int zoom = kept == settings::automaticZoom
                             ? kept
                             : std::clamp(kept, -Viewport::mostZoomSteps, Viewport::mostZoomSteps);
        showChoice(*zooms, zoom, zoomText(zoom));
    });
    QObject::connect(zooms, &QComboBox::activated, zooms,
                     [zooms] { settings::mapZoom.set(zooms->currentData().toInt()); });

    auto* const classic = new QCheckBox(tr("Classic look"));
    classic->setObjectName("classicLookSetting");
    page.addWidget(classic);
    classic->setAccessibleDescription(
        addNote(page, tr("Draws the map in plain characters, as a terminal would."))->text());
    keepShowing(classic, [classic] { classic->setChecked(settings::classicLook.get()); });
    QObject::connect(classic, &QCheckBox::clicked, classic, [](bool on) { settings::classicLook.set(on); });
}

void addLanguages(QBoxLayout& page) {
    QComboBox* const chooser = addChooser(page, "language", tr("Language"));
    chooser->addItem(tr("As the system"), QString(""));
    for (const Language& language : languages())
        chooser->addItem(language.name, language.code);
    chooser->setAccessibleDescription(addNote(page, tr("Takes effect when Yendor next starts."))->text());
    keepShowing(chooser, [chooser] {
        chooser->setCurrentIndex(std::max(chooser->findData(settings::language.get()), 0));
    });
    QObject::connect(chooser, &QComboBox::activated, chooser,
                     [chooser] { settings::language.set(chooser->currentData().toString()); });
}

} // namespace

QWidget* makeAppearanceSettings() {
    auto* const page = new QWidget;
    auto* const column = new QVBoxLayout(page);
    column->setContentsMargins(theme::margin, theme::margin, theme::margin, theme::margin);
    column->setSpacing(6);
    addSchemes(*column);
    addTextSizes(*column);
    addMapChoices(*column);
    addLanguages(*column);
    column->addStretch();
    return page;
}

} // namespace yendor
