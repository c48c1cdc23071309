#pragma once

#include "model/library/Rows.h"

namespace vaward {

/// Turns documents into bodies and back, and stores each rule set that they refer to once. It refuses to
/// encode what it could not decode. Throws StorageFault.
class Bodies
{
public:
    explicit Bodies(Database &database) : m_database(database) {}

    Body encode(const Document &document);
    Document decode(DocumentKind kind, const Body &body);
    /// Unless they are stored already, and sound.
    void storeRules(const SharedRules &rules);

private:
    template <class Kind>
    Body encodeWithRules(const Kind &document);
    SharedRules rulesWith(const QString &hash);

    Database &m_database;
    QHash<QString, SharedRules> m_parsed;
};

} // namespace vaward
