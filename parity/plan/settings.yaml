# Written by `parity plan`. Each entry under `checks` and `sourceOnly` is one check of the denominator.
schemaVersion: 1
id: settings
title: Settings
units:
  - id: settings-locations
    title: Locations
    reference:
      route: /settings/locations
      path: /settings/locations
      source: src/router.js:39
    candidate:
      route: /settings/sites
      path: /settings/sites
      source: src/AppRoutes.tsx:32
    pairedBy: "source: similar controls, requests"
    checks:
      inventory:
        screen: every control on the screen is accounted for
        button:add-location: button "Add location"
        button:edit: button "Edit" in each row
      completeness:
        route: the screen exists
        controls: no control is lost
        column:name: column "Name"
        column:code: column "Code"
        column:address: column "Address"
      layout:
        page: the page as a whole
        button:add-location: button "Add location"
        button:edit: button "Edit" in each row
      console:
        load: no new error on load
      network:
        other: no other request fails
        get:/api/session: GET /api/session
        get:/api/locations: GET /api/locations
    sourceOnly:
      gates:
        button-add-location: button Add location (location:create, location:view)
        button-edit: button Edit (location:edit, location:view)
        route-settings-locations: route /settings/locations (location:view)
      behaviour:
        button:cancel: button "Cancel"
        button:save: button "Save"
        button:try-again: button "Try again"
        field:address: field "Address"
        field:code: field "Code"
        field:name: field "Name"
        post:/api/locations: POST /api/locations
        put:/api/locations/:id: PUT /api/locations/:id
      validation:
        address:maxlength: "address: maxLength 80"
        code:pattern: "code: pattern ^[A-Z]{3}$"
        code:required: "code: required"
        name:maxlength: "name: maxLength 40"
        name:minlength: "name: minLength 2"
        name:required: "name: required"
    declared:
      - kind: column
        label: Actions
        reference: src/views/settings/LocationList.vue:39
        candidate: src/features/admin/SitesPage.tsx:38
        subject: column:actions
      - kind: button
        label: Add location
        reference: src/views/settings/LocationList.vue:32
        candidate: src/features/admin/SitesPage.tsx:32
        subject: button:add-location
      - kind: column
        label: Address
        reference: src/views/settings/LocationList.vue:39
        candidate: src/features/admin/SitesPage.tsx:38
        subject: column:address
      - kind: field
        label: Address
        reference: src/views/settings/LocationList.vue:57
        candidate: src/features/admin/SitesPage.tsx:60
      - kind: button
        label: Cancel
        reference: src/components/FormDialog.vue:31
        candidate: src/ui/Sheet.tsx:30
      - kind: column
        label: Code
        reference: src/views/settings/LocationList.vue:39
        candidate: src/features/admin/SitesPage.tsx:38
        subject: column:code
      - kind: field
        label: Code
        reference: src/views/settings/LocationList.vue:56
        candidate: src/features/admin/SitesPage.tsx:58
      - kind: button
        label: Edit
        reference: src/views/settings/LocationList.vue:46
        candidate: src/features/admin/SitesPage.tsx:45
        subject: button:edit
      - kind: column
        label: Name
        reference: src/views/settings/LocationList.vue:39
        candidate: src/features/admin/SitesPage.tsx:38
        subject: column:name
      - kind: field
        label: Name
        reference: src/views/settings/LocationList.vue:55
        candidate: src/features/admin/SitesPage.tsx:56
      - kind: button
        label: Save
        reference: src/components/FormDialog.vue:32
        candidate: src/ui/Sheet.tsx:31
      - kind: button
        label: Try again
        reference: src/components/LoadState.vue:8
        candidate: src/ui/Loaded.tsx:9
  - id: settings-modules
    title: Modules
    reference:
      route: /settings/modules
      path: /settings/modules
      source: src/router.js:40
    candidate:
      route: /settings/modules
      path: /settings/modules
      source: src/AppRoutes.tsx:33
    checks:
      inventory:
        screen: every control on the screen is accounted for
        switch:module: switch "module" in each row
      completeness:
        route: the screen exists
        controls: no control is lost
      layout:
        page: the page as a whole
        switch:module: switch "module" in each row
      console:
        load: no new error on load
      network:
        other: no other request fails
        get:/api/session: GET /api/session
        get:/api/modules: GET /api/modules
    sourceOnly:
      gates:
        field-toggle: field toggle (module:edit, module:view)
        route-settings-modules: route /settings/modules (module:view)
      behaviour:
        button:try-again: button "Try again"
        put:/api/modules/:id: PUT /api/modules/:id
    declared:
      - kind: button
        label: Try again
        reference: src/components/LoadState.vue:8
        candidate: src/ui/Loaded.tsx:9
  - id: settings-roles
    title: Roles
    reference:
      route: /settings/roles
      path: /settings/roles
      source: src/router.js:38
    candidate:
      route: /settings/roles
      path: /settings/roles
      source: src/AppRoutes.tsx:31
    checks:
      inventory:
        screen: every control on the screen is accounted for
        button:edit: button "Edit" in each row
      completeness:
        route: the screen exists
        controls: no control is lost
        column:name: column "Name"
        column:permissions: column "Permissions"
        column:users: column "Users"
      layout:
        page: the page as a whole
        button:edit: button "Edit" in each row
      console:
        load: no new error on load
      network:
        other: no other request fails
        get:/api/session: GET /api/session
        get:/api/roles: GET /api/roles
    sourceOnly:
      gates:
        button-edit: button Edit (role:edit, role:view)
        route-settings-roles: route /settings/roles (role:view)
      behaviour:
        button:cancel: button "Cancel"
        button:save: button "Save"
        button:try-again: button "Try again"
        field:name: field "Name"
        field:permissions: field "permissions"
        put:/api/roles/:id: PUT /api/roles/:id
      validation:
        name:maxlength: "name: maxLength 30"
        name:minlength: "name: minLength 2"
        name:required: "name: required"
    declared:
      - kind: column
        label: Actions
        reference: src/views/settings/RoleList.vue:34
        candidate: src/features/admin/RolesPage.tsx:34
        subject: column:actions
      - kind: button
        label: Cancel
        reference: src/components/FormDialog.vue:31
        candidate: src/ui/Sheet.tsx:30
      - kind: button
        label: Edit
        reference: src/views/settings/RoleList.vue:40
        candidate: src/features/admin/RolesPage.tsx:41
        subject: button:edit
      - kind: column
        label: Name
        reference: src/views/settings/RoleList.vue:34
        candidate: src/features/admin/RolesPage.tsx:34
        subject: column:name
      - kind: field
        label: Name
        reference: src/views/settings/RoleList.vue:46
        candidate: src/features/admin/RolesPage.tsx:51
      - kind: column
        label: Permissions
        reference: src/views/settings/RoleList.vue:34
        candidate: src/features/admin/RolesPage.tsx:34
        subject: column:permissions
      - kind: button
        label: Save
        reference: src/components/FormDialog.vue:32
        candidate: src/ui/Sheet.tsx:31
      - kind: button
        label: Try again
        reference: src/components/LoadState.vue:8
        candidate: src/ui/Loaded.tsx:9
      - kind: column
        label: Users
        reference: src/views/settings/RoleList.vue:34
        candidate: src/features/admin/RolesPage.tsx:34
        subject: column:users
      - kind: field
        label: permissions
        reference: src/views/settings/RoleList.vue:50
        candidate: src/features/admin/RolesPage.tsx:56
  - id: settings-users
    title: Users
    reference:
      route: /settings/users
      path: /settings/users
      source: src/router.js:37
    candidate:
      route: /settings/users
      path: /settings/users
      source: src/AppRoutes.tsx:30
    checks:
      inventory:
        screen: every control on the screen is accounted for
        button:actions: button "Actions" in each row
        button:invite-user: button "Invite user"
        button:search: button "Search"
        checkbox:show-archived: checkbox "Show archived"
        searchbox:search-users: field "Search users"
      completeness:
        route: the screen exists
        controls: no control is lost
        column:name: column "Name"
        column:email: column "Email"
        column:role: column "Role"
        column:location: column "Location"
      layout:
        page: the page as a whole
        button:actions: button "Actions" in each row
        button:invite-user: button "Invite user"
        button:search: button "Search"
        checkbox:show-archived: checkbox "Show archived"
        searchbox:search-users: field "Search users"
      console:
        load: no new error on load
      network:
        other: no other request fails
        get:/api/session: GET /api/session
        get:/api/users: GET /api/users
    sourceOnly:
      gates:
        button-actions: button Actions (user:archive, user:edit, user:view)
        button-archive: button Archive (user:archive, user:view)
        button-edit: button Edit (user:edit, user:view)
        button-invite-user: button Invite user (user:create, user:view)
        button-restore: button Restore (user:archive, user:view)
        route-settings-users: route /settings/users (user:view)
      behaviour:
        button:archive: button "Archive"
        button:cancel: button "Cancel"
        button:edit: button "Edit"
        button:restore: button "Restore"
        button:save: button "Save"
        button:try-again: button "Try again"
        field:email: field "Email"
        field:location: field "Location"
        field:name: field "Name"
        field:role: field "Role"
        get:/api/users/role-options: GET /api/users/role-options
        post:/api/users: POST /api/users
        post:/api/users/:id/archive: POST /api/users/:id/archive
        post:/api/users/:id/restore: POST /api/users/:id/restore
        put:/api/users/:id: PUT /api/users/:id
      validation:
        email:email: "email: email"
        email:maxlength: "email: maxLength 80"
        email:required: "email: required"
        name:maxlength: "name: maxLength 60"
        name:minlength: "name: minLength 2"
        name:required: "name: required"
        roleid:required: "roleId: required"
    declared:
      - kind: button
        label: Actions
        reference: src/components/DropdownMenu.vue:32
        candidate: src/features/admin/TeamPage.tsx:64
        subject: button:actions
      - kind: column
        label: Actions
        reference: src/views/settings/UserList.vue:55
        candidate: src/features/admin/TeamPage.tsx:64
        subject: column:actions
      - kind: button
        label: Archive
        reference: src/components/FormDialog.vue:32
        candidate: src/features/admin/TeamPage.tsx:77
      - kind: button
        label: Archive
        reference: src/views/settings/UserList.vue:67
        candidate: src/features/admin/TeamPage.tsx:77
      - kind: button
        label: Cancel
        reference: src/components/FormDialog.vue:31
        candidate: src/ui/Sheet.tsx:30
      - kind: button
        label: Edit
        reference: src/views/settings/UserList.vue:64
        candidate: src/features/admin/TeamPage.tsx:75
      - kind: field
        label: Email
        reference: src/views/settings/UserForm.vue:34
        candidate: src/features/admin/MemberSheet.tsx:31
      - kind: column
        label: Email
        reference: src/views/settings/UserList.vue:55
        candidate: src/features/admin/TeamPage.tsx:64
        subject: column:email
      - kind: button
        label: Invite user
        reference: src/views/settings/UserList.vue:41
        candidate: src/features/admin/TeamPage.tsx:50
        subject: button:invite-user
      - kind: field
        label: Location
        reference: src/views/settings/UserForm.vue:41
        candidate: src/features/admin/MemberSheet.tsx:43
      - kind: column
        label: Location
        reference: src/views/settings/UserList.vue:55
        candidate: src/features/admin/TeamPage.tsx:64
        subject: column:location
      - kind: field
        label: Name
        reference: src/views/settings/UserForm.vue:33
        candidate: src/features/admin/MemberSheet.tsx:30
      - kind: column
        label: Name
        reference: src/views/settings/UserList.vue:55
        candidate: src/features/admin/TeamPage.tsx:64
        subject: column:name
      - kind: button
        label: Restore
        reference: src/views/settings/UserList.vue:66
        candidate: src/features/admin/TeamPage.tsx:76
      - kind: field
        label: Role
        reference: src/views/settings/UserForm.vue:36
        candidate: src/features/admin/MemberSheet.tsx:35
      - kind: column
        label: Role
        reference: src/views/settings/UserList.vue:55
        candidate: src/features/admin/TeamPage.tsx:64
        subject: column:role
      - kind: button
        label: Save
        reference: src/components/FormDialog.vue:32
        candidate: src/ui/Sheet.tsx:31
      - kind: button
        label: Save
        reference: src/components/FormDialog.vue:32
        candidate: src/ui/Sheet.tsx:31
      - kind: button
        label: Search
        reference: src/views/settings/UserList.vue:47
        candidate: src/ui/SearchBox.tsx:16
        subject: button:search
      - kind: field
        label: Search users
        reference: src/views/settings/UserList.vue:46
        candidate: src/ui/SearchBox.tsx:14
        subject: searchbox:search-users
      - kind: field
        label: Show archived
        reference: src/views/settings/UserList.vue:49
        candidate: src/features/admin/TeamPage.tsx:56
        subject: checkbox:show-archived
      - kind: button
        label: Try again
        reference: src/components/LoadState.vue:8
        candidate: src/ui/Loaded.tsx:9
leftOut: {}
