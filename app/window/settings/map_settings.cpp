#include "app/window/settings/map_settings.h"

#include "app/window/settings/play_settings.h"
#include "editor/canvas/map_canvas.h"

namespace yendor {

void followMapSettings(MapCanvas& map) {
    const auto apply = [&map] {
        const int zoom = settings::mapZoom.get();
        map.setMotion(settings::animation.get());
        map.setLook(settings::classicLook.get() ? MapLook::Classic : MapLook::Drawn);
        map.setZoom(zoom == settings::automaticZoom ? std::nullopt : std::optional(zoom));
    };
    apply();
    whenSettingsChange(&map, apply);
    QObject::connect(&map, &MapCanvas::zoomChanged, &map,
                     [&map] { settings::mapZoom.set(map.zoom().value_or(settings::automaticZoom)); });
}

} // namespace yendor
