#pragma once

#include "core/model/FileIndex.h"

namespace gs {

/// What one file, or one `opm` table, says of operator catalogs. A package can be spread over many files.
struct CatalogRecords : Records {
    struct Package {
        std::string name;
        std::string defaultChannel;
    };
    struct Entry {
        std::string bundle;
        std::string replaces;
        std::vector<std::string> skips;
        std::string skipRange;
        SourceRef source;
    };
    struct Channel {
        std::string package;
        std::string name;
        std::vector<Entry> entries;
    };
    struct Bundle {
        std::string package;
        std::string name;
        std::string version; ///< Empty in a table, which has no such column.
        std::string image;
        SourceRef source;
    };
    /// Of a bundle, which is the only kind that changes what the resolver picks within a catalog, or of all bundles.
    struct Deprecation {
        std::string package;
        std::string bundle; ///< Empty for the whole package.
        std::string message;
    };

    FileId file = FileId::None;
    std::vector<Package> packages;
    std::vector<Channel> channels;
    std::vector<Bundle> bundles;
    std::vector<Deprecation> deprecations;
};

} // namespace gs
