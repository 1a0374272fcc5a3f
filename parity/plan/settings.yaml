# Written by `parity plan`. Each entry under `checks`, `sourceOnly` and `beyondCeiling` is one check of the denominator.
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
        button:add-location+fill+button:save: requests of button "Add location", then the form filled in, then button "Save"
        button:edit+fill+button:save: requests of button "Edit" in each row, then the form filled in, then button "Save"
        button:edit+button:save: requests of button "Edit" in each row, then button "Save"
        outage+button:try-again: requests of a reload on which its data fails, then button "Try again"
      gates:
        route-settings-locations: route /settings/locations (location:view)
        button-add-location: button Add location (location:create, location:view)
        button-edit: button Edit (location:edit, location:view)
      behaviour:
        title: the title names the screen
        button:add-location: button "Add location"
        button:edit: button "Edit" in each row
        button:add-location+button:cancel: button "Add location", then button "Cancel"
        button:add-location+fill+button:save: button "Add location", then the form filled in, then button "Save"
        button:add-location+button:save: button "Add location", then button "Save"
        button:add-location+escape: button "Add location", then Escape
        button:edit+button:cancel: button "Edit" in each row, then button "Cancel"
        button:edit+fill+button:save: button "Edit" in each row, then the form filled in, then button "Save"
        button:edit+button:save: button "Edit" in each row, then button "Save"
        button:edit+escape: button "Edit" in each row, then Escape
        outage+button:try-again: a reload on which its data fails, then button "Try again"
        button:add-location+fill+button:save/then: what follows button "Add location", then the form filled in, then button "Save"
        button:edit+fill+button:save/then: what follows button "Edit" in each row, then the form filled in, then button "Save"
      validation:
        button:add-location+button:save+textbox:name/empty: field "Name" (after button "Add location") emptied
        button:add-location+button:save+textbox:name/spaces: field "Name" (after button "Add location") only spaces, and padded with them
        button:add-location+button:save+textbox:name/min-length: field "Name" (after button "Add location") around its least length
        button:add-location+button:save+textbox:name/max-length: field "Name" (after button "Add location") around its greatest length
        button:add-location+button:save+textbox:name/recovery: field "Name" (after button "Add location") refused, then put right
        button:add-location+button:save+textbox:code/empty: field "Code" (after button "Add location") emptied
        button:add-location+button:save+textbox:code/spaces: field "Code" (after button "Add location") only spaces, and padded with them
        button:add-location+button:save+textbox:code/format: field "Code" (after button "Add location") in another format
        button:add-location+button:save+textbox:code/recovery: field "Code" (after button "Add location") refused, then put right
        button:add-location+button:save+textbox:address/empty: field "Address" (after button "Add location") emptied
        button:add-location+button:save+textbox:address/untouched: field "Address" (after button "Add location") never touched
        button:add-location+button:save+textbox:address/spaces: field "Address" (after button "Add location") only spaces, and padded with them
        button:add-location+button:save+textbox:address/format: field "Address" (after button "Add location") in another format
        button:add-location+button:save+textbox:address/max-length: field "Address" (after button "Add location") around its greatest length
        button:add-location+button:save+textbox:address/recovery: field "Address" (after button "Add location") refused, then put right
        button:edit+button:save+textbox:address/empty: field "Address" (after button "Edit" in each row) emptied
      states:
        get:/api/locations/loading: GET /api/locations is still under way
        get:/api/locations/empty: GET /api/locations has no records
        get:/api/locations/nulls: GET /api/locations has null fields
        get:/api/locations/long-text: GET /api/locations has long texts
        get:/api/locations/server-error: GET /api/locations fails with 500
        get:/api/locations/dropped: GET /api/locations loses its connection
        get:/api/locations/forbidden: GET /api/locations is refused with 403
        button:add-location+fill+button:save/refused: button "Add location", then the form filled in, then button "Save", refused by the server
        button:edit+fill+button:save/refused: button "Edit" in each row, then the form filled in, then button "Save", refused by the server
        button:edit+button:save/refused: button "Edit" in each row, then button "Save", refused by the server
      permissions:
        signed-out: the same is withheld signed out
        without:location:view: the same is withheld without location:view
        without:location:create: the same is withheld without location:create
        without:location:edit: the same is withheld without location:edit
      security:
        signed-out/screen: its address is refused signed out
        without:location:view/screen: its address is refused without location:view
        signed-out/get:/api/locations: GET /api/locations is refused signed out
        without:location:view/get:/api/locations: GET /api/locations is refused without location:view
        without:location:create/write:button:add-location+fill+button:save: POST /api/locations is refused without location:create
        without:location:edit/write:button:edit+fill+button:save: PUT /api/locations/:id is refused without location:edit
      consistency:
        button:add-location+fill+button:save: every view agrees after button "Add location", then the form filled in, then button "Save"
        button:edit+fill+button:save: every view agrees after button "Edit" in each row, then the form filled in, then button "Save"
      accessibility:
        rules: no rule of axe-core is newly broken
        keyboard: the keyboard reaches and operates each control
        focus: each control shows its focus
        text: no raw key or value shows
        text:de-DE: the text is translated in de-DE
        button:add-location/rules: the rules of axe-core, after button "Add location"
        button:add-location/keyboard: the keyboard, after button "Add location"
      visual:
        screen: what changed much more than the rest
    sourceOnly: {}
    beyondCeiling: {}
    untouched: {}
    writes:
      button:add-location+fill+button:save: POST /api/locations
      button:edit+fill+button:save: PUT /api/locations/:id
      button:edit+button:save: PUT /api/locations/:id
    rules:
      - field: address
        rule: maxLength
        value: 80
      - field: code
        rule: pattern
        value: ^[A-Z]{3}$
      - field: code
        rule: required
      - field: name
        rule: maxLength
        value: 40
      - field: name
        rule: minLength
        value: 2
      - field: name
        rule: required
    access:
      denials:
        signed-out:
          ways: []
          withholds: true
        without:location:view:
          without:
            - location:view
          ways: []
          withholds: true
        without:location:create:
          without:
            - location:create
          ways: []
          withholds: true
        without:location:edit:
          without:
            - location:edit
          ways: []
          withholds: true
      gates:
        route-settings-locations:
          rule: location:view
          place: src/router.js:39
          shutBy: without:location:view
        button-add-location:
          rule: location:create and location:view
          place: src/views/settings/LocationList.vue:32
          shutBy: without:location:create
          control: button:add-location
        button-edit:
          rule: location:edit and location:view
          place: src/views/settings/LocationList.vue:46
          shutBy: without:location:edit
          control: button:edit
      bounds: {}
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
        subject: textbox:address
      - kind: button
        label: Cancel
        reference: src/components/FormDialog.vue:31
        candidate: src/ui/Sheet.tsx:30
        subject: button:cancel
      - kind: column
        label: Code
        reference: src/views/settings/LocationList.vue:39
        candidate: src/features/admin/SitesPage.tsx:38
        subject: column:code
      - kind: field
        label: Code
        reference: src/views/settings/LocationList.vue:56
        candidate: src/features/admin/SitesPage.tsx:58
        subject: textbox:code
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
        subject: textbox:name
      - kind: button
        label: Save
        reference: src/components/FormDialog.vue:32
        candidate: src/ui/Sheet.tsx:31
        subject: button:save
      - kind: button
        label: Try again
        reference: src/components/LoadState.vue:8
        candidate: src/ui/Loaded.tsx:9
        subject: button:try-again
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
        switch:module: requests of switch "module" in each row
        outage+button:try-again: requests of a reload on which its data fails, then button "Try again"
      gates:
        route-settings-modules: route /settings/modules (module:view)
      behaviour:
        title: the title names the screen
        switch:module: switch "module" in each row
        outage+button:try-again: a reload on which its data fails, then button "Try again"
        switch:module/then: what follows switch "module" in each row
      states:
        get:/api/modules/loading: GET /api/modules is still under way
        get:/api/modules/empty: GET /api/modules has no records
        get:/api/modules/nulls: GET /api/modules has null fields
        get:/api/modules/long-text: GET /api/modules has long texts
        get:/api/modules/server-error: GET /api/modules fails with 500
        get:/api/modules/dropped: GET /api/modules loses its connection
        get:/api/modules/forbidden: GET /api/modules is refused with 403
        switch:module/refused: switch "module" in each row, refused by the server
      permissions:
        signed-out: the same is withheld signed out
        without:module:view: the same is withheld without module:view
        without:module:edit: the same is withheld without module:edit
      security:
        signed-out/screen: its address is refused signed out
        without:module:view/screen: its address is refused without module:view
        signed-out/get:/api/modules: GET /api/modules is refused signed out
        without:module:view/get:/api/modules: GET /api/modules is refused without module:view
        without:module:edit/write:switch:module: PUT /api/modules/files is refused without module:edit
      consistency:
        switch:module: every view agrees after switch "module" in each row
      accessibility:
        rules: no rule of axe-core is newly broken
        keyboard: the keyboard reaches and operates each control
        focus: each control shows its focus
        text: no raw key or value shows
        text:de-DE: the text is translated in de-DE
      visual:
        screen: what changed much more than the rest
    sourceOnly:
      gates:
        field-toggle: field toggle (module:edit, module:view)
    beyondCeiling: {}
    untouched: {}
    writes:
      switch:module: PUT /api/modules/files
    rules: []
    access:
      denials:
        signed-out:
          ways: []
          withholds: true
        without:module:view:
          without:
            - module:view
          ways: []
          withholds: true
        without:module:edit:
          without:
            - module:edit
          ways: []
          withholds: true
      gates:
        route-settings-modules:
          rule: module:view
          place: src/router.js:40
          shutBy: without:module:view
      bounds: {}
    declared:
      - kind: button
        label: Try again
        reference: src/components/LoadState.vue:8
        candidate: src/ui/Loaded.tsx:9
        subject: button:try-again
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
        button:edit+fill+button:save: requests of button "Edit" in each row, then the form filled in, then button "Save"
        button:edit+button:save: requests of button "Edit" in each row, then button "Save"
        outage+button:try-again: requests of a reload on which its data fails, then button "Try again"
      gates:
        route-settings-roles: route /settings/roles (role:view)
        button-edit: button Edit (role:edit, role:view)
      behaviour:
        title: the title names the screen
        button:edit: button "Edit" in each row
        button:edit+button:cancel: button "Edit" in each row, then button "Cancel"
        button:edit+fill+button:save: button "Edit" in each row, then the form filled in, then button "Save"
        button:edit+button:save: button "Edit" in each row, then button "Save"
        button:edit+escape: button "Edit" in each row, then Escape
        outage+button:try-again: a reload on which its data fails, then button "Try again"
        button:edit+fill+button:save/then: what follows button "Edit" in each row, then the form filled in, then button "Save"
      validation:
        button:edit+button:save+textbox:name/empty: field "Name" (after button "Edit" in each row) emptied
        button:edit+button:save+textbox:name/spaces: field "Name" (after button "Edit" in each row) only spaces, and padded with them
        button:edit+button:save+textbox:name/min-length: field "Name" (after button "Edit" in each row) around its least length
        button:edit+button:save+textbox:name/max-length: field "Name" (after button "Edit" in each row) around its greatest length
        button:edit+button:save+textbox:name/recovery: field "Name" (after button "Edit" in each row) refused, then put right
      states:
        get:/api/roles/loading: GET /api/roles is still under way
        get:/api/roles/empty: GET /api/roles has no records
        get:/api/roles/nulls: GET /api/roles has null fields
        get:/api/roles/long-text: GET /api/roles has long texts
        get:/api/roles/server-error: GET /api/roles fails with 500
        get:/api/roles/dropped: GET /api/roles loses its connection
        get:/api/roles/forbidden: GET /api/roles is refused with 403
        button:edit+fill+button:save/refused: button "Edit" in each row, then the form filled in, then button "Save", refused by the server
        button:edit+button:save/refused: button "Edit" in each row, then button "Save", refused by the server
      permissions:
        signed-out: the same is withheld signed out
        without:role:view: the same is withheld without role:view
        without:role:edit: the same is withheld without role:edit
      security:
        signed-out/screen: its address is refused signed out
        without:role:view/screen: its address is refused without role:view
        signed-out/get:/api/roles: GET /api/roles is refused signed out
        without:role:view/get:/api/roles: GET /api/roles is refused without role:view
        without:role:edit/write:button:edit+fill+button:save: PUT /api/roles/:id is refused without role:edit
      consistency:
        button:edit+fill+button:save: every view agrees after button "Edit" in each row, then the form filled in, then button "Save"
      accessibility:
        rules: no rule of axe-core is newly broken
        keyboard: the keyboard reaches and operates each control
        focus: each control shows its focus
        text: no raw key or value shows
        text:de-DE: the text is translated in de-DE
        button:edit/rules: the rules of axe-core, after button "Edit" in each row
        button:edit/keyboard: the keyboard, after button "Edit" in each row
      visual:
        screen: what changed much more than the rest
    sourceOnly: {}
    beyondCeiling: {}
    untouched: {}
    writes:
      button:edit+fill+button:save: PUT /api/roles/:id
      button:edit+button:save: PUT /api/roles/:id
    rules:
      - field: name
        rule: maxLength
        value: 30
      - field: name
        rule: minLength
        value: 2
      - field: name
        rule: required
    access:
      denials:
        signed-out:
          ways: []
          withholds: true
        without:role:view:
          without:
            - role:view
          ways: []
          withholds: true
        without:role:edit:
          without:
            - role:edit
          ways: []
          withholds: true
      gates:
        route-settings-roles:
          rule: role:view
          place: src/router.js:38
          shutBy: without:role:view
        button-edit:
          rule: role:edit and role:view
          place: src/views/settings/RoleList.vue:40
          shutBy: without:role:edit
          control: button:edit
      bounds: {}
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
        subject: button:cancel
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
        subject: textbox:name
      - kind: column
        label: Permissions
        reference: src/views/settings/RoleList.vue:34
        candidate: src/features/admin/RolesPage.tsx:34
        subject: column:permissions
      - kind: button
        label: Save
        reference: src/components/FormDialog.vue:32
        candidate: src/ui/Sheet.tsx:31
        subject: button:save
      - kind: button
        label: Try again
        reference: src/components/LoadState.vue:8
        candidate: src/ui/Loaded.tsx:9
        subject: button:try-again
      - kind: column
        label: Users
        reference: src/views/settings/RoleList.vue:34
        candidate: src/features/admin/RolesPage.tsx:34
        subject: column:users
      - kind: field
        label: permissions
        reference: src/views/settings/RoleList.vue:50
        candidate: src/features/admin/RolesPage.tsx:56
        subject: checkbox:permissions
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
        button:invite-user: requests of button "Invite user"
        fill+button:search: requests of the form filled in, then button "Search"
        checkbox:show-archived: requests of checkbox "Show archived"
        searchbox:search-users: requests of field "Search users"
        button:actions+menuitem:edit: requests of button "Actions" in each row, then menuitem "Edit"
        button:invite-user+fill+button:send-invitation: requests of button "Invite user", then the form filled in, then button "Send invitation"
        outage+button:try-again: requests of a reload on which its data fails, then button "Try again"
        button:actions+menuitem:archive+button:archive: requests of button "Actions" in each row, then menuitem "Archive", then button "Archive"
        button:actions+menuitem:edit+fill+button:save: requests of button "Actions" in each row, then menuitem "Edit", then the form filled in, then button "Save"
        button:actions+menuitem:edit+button:save: requests of button "Actions" in each row, then menuitem "Edit", then button "Save"
        checkbox:show-archived+button:actions+menuitem:restore: requests of checkbox "Show archived", then button "Actions" in each row, then menuitem "Restore"
      gates:
        route-settings-users: route /settings/users (user:view)
        button-invite-user: button Invite user (user:create, user:view)
        button-actions: button Actions (user:archive, user:edit, user:view)
        button-edit: button Edit (user:edit, user:view)
        button-restore: button Restore (user:archive, user:view)
        button-archive: button Archive (user:archive, user:view)
      behaviour:
        title: the title names the screen
        button:actions: button "Actions" in each row
        button:invite-user: button "Invite user"
        fill+button:search: the form filled in, then button "Search"
        checkbox:show-archived: checkbox "Show archived"
        searchbox:search-users: field "Search users"
        button:actions+menuitem:archive: button "Actions" in each row, then menuitem "Archive"
        button:actions+menuitem:edit: button "Actions" in each row, then menuitem "Edit"
        button:invite-user+button:cancel: button "Invite user", then button "Cancel"
        button:invite-user+fill+button:send-invitation: button "Invite user", then the form filled in, then button "Send invitation"
        button:invite-user+button:send-invitation: button "Invite user", then button "Send invitation"
        button:invite-user+escape: button "Invite user", then Escape
        checkbox:show-archived+button:actions: checkbox "Show archived", then button "Actions" in each row
        outage+button:try-again: a reload on which its data fails, then button "Try again"
        button:actions+menuitem:archive+button:archive: button "Actions" in each row, then menuitem "Archive", then button "Archive"
        button:actions+menuitem:archive+button:cancel: button "Actions" in each row, then menuitem "Archive", then button "Cancel"
        button:actions+menuitem:archive+escape: button "Actions" in each row, then menuitem "Archive", then Escape
        button:actions+menuitem:edit+button:cancel: button "Actions" in each row, then menuitem "Edit", then button "Cancel"
        button:actions+menuitem:edit+fill+button:save: button "Actions" in each row, then menuitem "Edit", then the form filled in, then button "Save"
        button:actions+menuitem:edit+button:save: button "Actions" in each row, then menuitem "Edit", then button "Save"
        button:actions+menuitem:edit+escape: button "Actions" in each row, then menuitem "Edit", then Escape
        checkbox:show-archived+button:actions+menuitem:restore: checkbox "Show archived", then button "Actions" in each row, then menuitem "Restore"
        button:invite-user+fill+button:send-invitation/then: what follows button "Invite user", then the form filled in, then button "Send invitation"
        button:actions+menuitem:archive+button:archive/then: what follows button "Actions" in each row, then menuitem "Archive", then button "Archive"
        button:actions+menuitem:edit+fill+button:save/then: what follows button "Actions" in each row, then menuitem "Edit", then the form filled in, then button "Save"
        checkbox:show-archived+button:actions+menuitem:restore/then: what follows checkbox "Show archived", then button "Actions" in each row, then menuitem "Restore"
      validation:
        button:invite-user+button:send-invitation+textbox:name/empty: field "Name" (after button "Invite user") emptied
        button:invite-user+button:send-invitation+textbox:name/spaces: field "Name" (after button "Invite user") only spaces, and padded with them
        button:invite-user+button:send-invitation+textbox:name/min-length: field "Name" (after button "Invite user") around its least length
        button:invite-user+button:send-invitation+textbox:name/max-length: field "Name" (after button "Invite user") around its greatest length
        button:invite-user+button:send-invitation+textbox:name/recovery: field "Name" (after button "Invite user") refused, then put right
        button:invite-user+button:send-invitation+textbox:email/empty: field "Email" (after button "Invite user") emptied
        button:invite-user+button:send-invitation+textbox:email/spaces: field "Email" (after button "Invite user") only spaces, and padded with them
        button:invite-user+button:send-invitation+textbox:email/format: field "Email" (after button "Invite user") in another format
        button:invite-user+button:send-invitation+textbox:email/max-length: field "Email" (after button "Invite user") around its greatest length
        button:invite-user+button:send-invitation+textbox:email/recovery: field "Email" (after button "Invite user") refused, then put right
        button:invite-user+button:send-invitation+combobox:role/empty: combobox "Role" (after button "Invite user") emptied
        button:invite-user+button:send-invitation+combobox:location/empty: combobox "Location" (after button "Invite user") emptied
      states:
        get:/api/users/loading: GET /api/users is still under way
        get:/api/users/empty: GET /api/users has no records
        get:/api/users/nulls: GET /api/users has null fields
        get:/api/users/long-text: GET /api/users has long texts
        get:/api/users/server-error: GET /api/users fails with 500
        get:/api/users/dropped: GET /api/users loses its connection
        get:/api/users/forbidden: GET /api/users is refused with 403
        button:invite-user+fill+button:send-invitation/refused: button "Invite user", then the form filled in, then button "Send invitation", refused by the server
        button:actions+menuitem:archive+button:archive/refused: button "Actions" in each row, then menuitem "Archive", then button "Archive", refused by the server
        button:actions+menuitem:edit+fill+button:save/refused: button "Actions" in each row, then menuitem "Edit", then the form filled in, then button "Save", refused by the server
        button:actions+menuitem:edit+button:save/refused: button "Actions" in each row, then menuitem "Edit", then button "Save", refused by the server
        checkbox:show-archived+button:actions+menuitem:restore/refused: checkbox "Show archived", then button "Actions" in each row, then menuitem "Restore", refused by the server
      permissions:
        signed-out: the same is withheld signed out
        without:user:view: the same is withheld without user:view
        without:user:create: the same is withheld without user:create
        without:user:archive,user:edit: the same is withheld without user:archive and user:edit
        without:user:edit: the same is withheld without user:edit
        without:user:archive: the same is withheld without user:archive
      security:
        signed-out/screen: its address is refused signed out
        without:user:view/screen: its address is refused without user:view
        signed-out/get:/api/users: GET /api/users is refused signed out
        without:user:view/get:/api/users: GET /api/users is refused without user:view
        without:user:create/write:button:invite-user+fill+button:send-invitation: POST /api/users is refused without user:create
        without:user:edit/write:button:actions+menuitem:edit+fill+button:save: PUT /api/users/:id is refused without user:edit
        without:user:archive/write:button:actions+menuitem:archive+button:archive: POST /api/users/:id/archive is refused without user:archive
        without:user:archive/write:checkbox:show-archived+button:actions+menuitem:restore: POST /api/users/:id/restore is refused without user:archive
      consistency:
        button:invite-user+fill+button:send-invitation: every view agrees after button "Invite user", then the form filled in, then button "Send invitation"
        button:actions+menuitem:archive+button:archive: every view agrees after button "Actions" in each row, then menuitem "Archive", then button "Archive"
        button:actions+menuitem:edit+fill+button:save: every view agrees after button "Actions" in each row, then menuitem "Edit", then the form filled in, then button "Save"
        checkbox:show-archived+button:actions+menuitem:restore: every view agrees after checkbox "Show archived", then button "Actions" in each row, then menuitem "Restore"
      accessibility:
        rules: no rule of axe-core is newly broken
        keyboard: the keyboard reaches and operates each control
        focus: each control shows its focus
        text: no raw key or value shows
        text:de-DE: the text is translated in de-DE
        button:actions/rules: the rules of axe-core, after button "Actions" in each row
        button:actions/keyboard: the keyboard, after button "Actions" in each row
        button:invite-user/rules: the rules of axe-core, after button "Invite user"
        button:invite-user/keyboard: the keyboard, after button "Invite user"
        button:actions+menuitem:archive/rules: the rules of axe-core, after button "Actions" in each row, then menuitem "Archive"
        button:actions+menuitem:archive/keyboard: the keyboard, after button "Actions" in each row, then menuitem "Archive"
        button:actions+menuitem:edit/rules: the rules of axe-core, after button "Actions" in each row, then menuitem "Edit"
        button:actions+menuitem:edit/keyboard: the keyboard, after button "Actions" in each row, then menuitem "Edit"
      visual:
        screen: what changed much more than the rest
    sourceOnly: {}
    beyondCeiling: {}
    untouched: {}
    writes:
      button:invite-user+fill+button:send-invitation: POST /api/users
      button:actions+menuitem:archive+button:archive: POST /api/users/:id/archive
      button:actions+menuitem:edit+fill+button:save: PUT /api/users/:id
      button:actions+menuitem:edit+button:save: PUT /api/users/:id
      checkbox:show-archived+button:actions+menuitem:restore: POST /api/users/:id/restore
    rules:
      - field: email
        rule: email
      - field: email
        rule: maxLength
        value: 80
      - field: email
        rule: required
      - field: name
        rule: maxLength
        value: 60
      - field: name
        rule: minLength
        value: 2
      - field: name
        rule: required
      - field: roleId
        rule: required
    access:
      denials:
        signed-out:
          ways: []
          withholds: true
        without:user:view:
          without:
            - user:view
          ways: []
          withholds: true
        without:user:create:
          without:
            - user:create
          ways: []
          withholds: true
        without:user:archive,user:edit:
          without:
            - user:archive
            - user:edit
          ways: []
          withholds: true
        without:user:edit:
          without:
            - user:edit
          ways: []
          withholds: true
        without:user:archive:
          without:
            - user:archive
          ways:
            - checkbox:show-archived
          withholds: true
      gates:
        route-settings-users:
          rule: user:view
          place: src/router.js:37
          shutBy: without:user:view
        button-invite-user:
          rule: user:create and user:view
          place: src/views/settings/UserList.vue:41
          shutBy: without:user:create
          control: button:invite-user
        button-actions:
          rule: (user:archive or user:edit) and user:view
          place: src/components/DropdownMenu.vue:32
          shutBy: without:user:archive,user:edit
          control: button:actions
        button-edit:
          rule: user:edit and user:view
          place: src/views/settings/UserList.vue:64
          shutBy: without:user:edit
          control: menuitem:edit
        button-restore:
          rule: user:archive and user:view
          place: src/views/settings/UserList.vue:66
          shutBy: without:user:archive
          control: menuitem:restore
        button-archive:
          rule: user:archive and user:view
          place: src/views/settings/UserList.vue:67
          shutBy: without:user:archive
          control: menuitem:archive
      bounds: {}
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
        subject: menuitem:archive
      - kind: button
        label: Archive
        reference: src/views/settings/UserList.vue:67
        candidate: src/features/admin/TeamPage.tsx:77
        subject: menuitem:archive
      - kind: button
        label: Cancel
        reference: src/components/FormDialog.vue:31
        candidate: src/ui/Sheet.tsx:30
        subject: button:cancel
      - kind: button
        label: Edit
        reference: src/views/settings/UserList.vue:64
        candidate: src/features/admin/TeamPage.tsx:75
        subject: menuitem:edit
      - kind: field
        label: Email
        reference: src/views/settings/UserForm.vue:34
        candidate: src/features/admin/MemberSheet.tsx:31
        subject: textbox:email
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
        subject: combobox:location
      - kind: column
        label: Location
        reference: src/views/settings/UserList.vue:55
        candidate: src/features/admin/TeamPage.tsx:64
        subject: column:location
      - kind: field
        label: Name
        reference: src/views/settings/UserForm.vue:33
        candidate: src/features/admin/MemberSheet.tsx:30
        subject: textbox:name
      - kind: column
        label: Name
        reference: src/views/settings/UserList.vue:55
        candidate: src/features/admin/TeamPage.tsx:64
        subject: column:name
      - kind: button
        label: Restore
        reference: src/views/settings/UserList.vue:66
        candidate: src/features/admin/TeamPage.tsx:76
        subject: menuitem:restore
      - kind: field
        label: Role
        reference: src/views/settings/UserForm.vue:36
        candidate: src/features/admin/MemberSheet.tsx:35
        subject: combobox:role
      - kind: column
        label: Role
        reference: src/views/settings/UserList.vue:55
        candidate: src/features/admin/TeamPage.tsx:64
        subject: column:role
      - kind: button
        label: Save
        reference: src/components/FormDialog.vue:32
        candidate: src/ui/Sheet.tsx:31
        subject: button:save
      - kind: button
        label: Save
        reference: src/components/FormDialog.vue:32
        candidate: src/ui/Sheet.tsx:31
        subject: button:save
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
        subject: button:try-again
leftOut: {}
