#pragma once

#include "model/library/Database.h"

namespace vaward {

/// The statements that lead from one version of the schema to the next.
using Migration = QStringList;

/// The first makes version 1 of an empty file. Add to the end, and never change one that is released.
const QList<Migration> &libraryMigrations();

/// Zero for an empty file. Throws for a file of another program, or of a version past `newest`.
int schemaVersionOf(Database &database, int newest = int(libraryMigrations().size()));

/// Reads every page, and throws if one is damaged.
void checkIntegrity(Database &database);

/// Applies what `migrations` the file lacks, all or none, after backing up a library that is not new.
void migrate(Database &database, const QString &path,
             const QList<Migration> &migrations = libraryMigrations());

} // namespace vaward
