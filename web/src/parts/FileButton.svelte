<script lang="ts">
  import Upload from 'icon:upload';

  interface Props {
    label: string;
    disabled?: boolean;
    onfile: (file: File) => void;
  }
  const { label, disabled, onfile }: Props = $props();

  function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    // Otherwise choosing the same file again would be no change.
    input.value = '';
    if (file) onfile(file);
  }
</script>

<label class="button">
  <Upload />{label}<input class="unseen" type="file" {disabled} {onchange} />
</label>
