#include "engine/store/sqlite_setup.h"

#include <sqlite3.h>

namespace yendor {

void setUpSqlite() {
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
}

} // namespace yendor
