### Model-translated from English. To correct a message, see docs/translating.md.

ice-title = Ice Field
ice-tagline = Знайдіть ракетницю разом
ice-results = Результати
ice-card-saved = Ice Field, раунд { $round }
ice-figure-won = Перемоги
ice-figure-lost = Поразки
ice-figure-fewest = Мінімум раундів
ice-figure-watched = Перегляди
ice-figure-medals = Медалі
