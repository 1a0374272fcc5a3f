# Written by `parity plan`, from what the reference loaded for each login.
schemaVersion: 1
login: admin
why:
  - admin is the best of 3 logins, with 0 gaps and a score of 0.79.
  - viewer has 0 gaps and a score of 0.66. It is lower in volume, variety and configuration.
  - 'bulk has more rows (107 to 45), but has 1 gap and a score of 0.74. It is lower in usability and variety. On /customers/:id/files: "name" is empty in all 4 rows of GET /api/customers/:id/files, so what needs it cannot be checked.'
grantsAt: /api/session
logins:
  - name: admin
    rows: 45
    scores:
      volume: 0.37
      usability: 0.98
      variety: 0.3
      configuration: 1
      safety: 1
    can:
      - /customers
      - /customers/:id
      - /customers/:id/files
      - /customers/:id/notes
      - /customers/dashboard
      - /settings/locations
      - /settings/modules
      - /settings/roles
      - /settings/users
    cannot: []
    records:
      /customers/:id: /customers/12
      /customers/:id/files: /customers/12/files
      /customers/:id/notes: /customers/12/notes
    grants:
      - customer:archive
      - customer:create
      - customer:edit
      - customer:export
      - customer:view
      - exports@module
      - file:delete
      - file:upload
      - file:view
      - files@module
      - location:create
      - location:edit
      - location:view
      - module:edit
      - module:view
      - note:create
      - note:delete
      - note:view
      - notes@module
      - role:edit
      - role:view
      - user:archive
      - user:create
      - user:edit
      - user:view
  - name: viewer
    rows: 31
    scores:
      volume: 0.32
      usability: 0.98
      variety: 0.2
      configuration: 0.56
      safety: 1
    can:
      - /customers
      - /customers/:id
      - /customers/:id/files
      - /customers/:id/notes
      - /customers/dashboard
      - /settings/locations
      - /settings/modules
      - /settings/roles
      - /settings/users
    cannot: []
    records:
      /customers/:id: /customers/12
      /customers/:id/files: /customers/12/files
      /customers/:id/notes: /customers/12/notes
    grants:
      - customer:view
      - exports@module
      - file:view
      - files@module
      - location:view
      - module:view
      - note:view
      - notes@module
      - role:view
      - user:view
  - name: bulk
    rows: 107
    scores:
      volume: 0.42
      usability: 0.86
      variety: 0.2
      configuration: 1
      safety: 1
    can:
      - /customers
      - /customers/:id
      - /customers/:id/files
      - /customers/:id/notes
      - /customers/dashboard
      - /settings/locations
      - /settings/modules
      - /settings/roles
      - /settings/users
    cannot:
      - route: /customers/:id/files
        subject: get:/api/customers/:id/files/name
        reason: '"name" is empty in all 4 rows of GET /api/customers/:id/files, so what needs it cannot be checked.'
    records:
      /customers/:id: /customers/137
      /customers/:id/files: /customers/137/files
      /customers/:id/notes: /customers/137/notes
    grants:
      - customer:archive
      - customer:create
      - customer:edit
      - customer:export
      - customer:view
      - exports@module
      - file:delete
      - file:upload
      - file:view
      - files@module
      - location:create
      - location:edit
      - location:view
      - module:edit
      - module:view
      - note:create
      - note:delete
      - note:view
      - notes@module
      - role:edit
      - role:view
      - user:archive
      - user:create
      - user:edit
      - user:view
